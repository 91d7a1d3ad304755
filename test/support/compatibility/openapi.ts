import { SchemaComparison } from './schemas.js';

const operationsOf = ({ paths }) =>
  new Map(
    Object.entries(paths).flatMap(([path, verbs]) =>
      Object.entries(verbs).map(([verb, operation]) => [`${verb.toUpperCase()} ${path}`, operation]),
    ),
  );

const parametersOf = ({ parameters = [] }) =>
  new Map(parameters.map((parameter) => [`${parameter.in} parameter ${parameter.name}`, parameter]));

function needsKey(operation, document) {
  const ways = operation.security ?? document.security ?? [];
  return ways.length > 0 && ways.every((way) => Object.keys(way).length > 0);
}

/** Each change from `before` to `after` that could break a client written against `before`. */
export function breaksInOpenApi(before, after) {
  const breaks = new Set();
  const report = (text) => breaks.add(text);
  const requests = new SchemaComparison('request', { before, after }, report);
  const responses = new SchemaComparison('response', { before, after }, report);

  function compareContent(comparison, was, now, at) {
    for (const [type, { schema }] of Object.entries(was?.content ?? {})) {
      if (now?.content?.[type]) comparison.compare(schema, now.content[type].schema, at);
      else report(`${at}: ${type} is gone`);
    }
  }

  function compareRequests(was, now, route) {
    const [were, are] = [parametersOf(was), parametersOf(now)];
    for (const [name, { schema }] of were) {
      if (are.has(name)) requests.compare(schema, are.get(name).schema, `${route}, ${name}`);
      else report(`${route}, ${name} is gone`);
    }
    for (const [name, { required }] of are)
      if (required && !were.get(name)?.required) report(`${route}, ${name} is now required`);
    if (now.requestBody?.required && !was.requestBody?.required) report(`${route}, body is now required`);
    compareContent(requests, was.requestBody, now.requestBody, `${route}, body`);
  }

  function compareResponses(was, now, route) {
    for (const [status, response] of Object.entries(was.responses)) {
      const at = `${route}, response ${status}`;
      const current = now.responses[status];
      if (!current) {
        report(`${at} is gone`);
        continue;
      }
      compareContent(responses, response, current, at);
      for (const [name, { schema }] of Object.entries(response.headers ?? {})) {
        if (current.headers?.[name]) responses.compare(schema, current.headers[name].schema, `${at}, header ${name}`);
        else report(`${at}, header ${name} is gone`);
      }
    }
  }

  const operations = operationsOf(after);
  for (const [route, was] of operationsOf(before)) {
    const now = operations.get(route);
    if (!now) {
      report(`${route} is gone`);
      continue;
    }
    for (const key of ['operationId', 'x-access'])
      if (was[key] !== now[key]) report(`${route}: ${key} was ${was[key]}, and is ${now[key]}`);
    if (needsKey(now, after) && !needsKey(was, before)) report(`${route} now needs a key`);
    compareRequests(was, now, route);
    compareResponses(was, now, route);
  }
  // Generated clients export these names.
  for (const name of Object.keys(before.components.schemas))
    if (!after.components.schemas[name]) report(`The schema ${name} is gone`);
  return [...breaks];
}
