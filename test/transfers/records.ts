// Stands in for the API server, for the one ConfigMap of a transfer. test/cluster/restores has the real one.
import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { JOB_ENV } from '../../src/spec/job';

const open: Server[] = [];
afterEach(() => open.splice(0).forEach((server) => server.close().closeAllConnections()));

/** Resolves to the options of a pod that uses it. */
export async function withRecord() {
  const data = {};
  const server = createServer(async (request, response) => {
    if (request.method === 'PATCH') Object.assign(data, ((await json(request)) as any).data);
    response.end(JSON.stringify({ metadata: { name: 'record' }, data }));
  });
  open.push(server);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { env: { [JOB_ENV.apiUrl]: `http://127.0.0.1:${(server.address() as AddressInfo).port}` } };
}
