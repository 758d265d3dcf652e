export default { base: './', worker: { format: 'es' }, server: { host: '127.0.0.1' } };
