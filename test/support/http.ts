import supertest from 'supertest';

export function clientOf(url) {
  const authorised = (request, key) => (key ? request.set('authorization', `Bearer ${key}`) : request);
  const post = (path, body, key?) => authorised(supertest(url()).post(path), key).send(body);
  return {
    post,
    get: (path, key?) => authorised(supertest(url()).get(path), key),
    send: (path, type, text, key?) => authorised(supertest(url()).post(path), key).type(type).send(text),
    graphql: (query, variables?, key?) => post('/graphql', { query, variables }, key),
  };
}
