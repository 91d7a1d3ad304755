// graphql reads this as it loads, and otherwise adds a check to every field that costs a tenth of a request.
process.env.NODE_ENV ??= 'production';
