import { once } from 'node:events';
import { createServer, request as send, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { createServer as createTlsServer } from 'node:https';
import type { AddressInfo } from 'node:net';
import { pipeline, Transform } from 'node:stream';

export interface Request {
  method: string;
  /** Decoded, without the query. */
  path: string;
  query: URLSearchParams;
  headers: IncomingMessage['headers'];
}

/**
 * A number is answered as a status. `lose` carries the request out and drops its answer, and `swallow` does the
 * opposite. `cut` ends the answer half way, and `flip` changes a byte of the body, whichever way it goes.
 * A `body` is the answer, in place of the server's.
 */
export type Fault =
  number | 'lose' | 'swallow' | 'cut' | 'flip' | 'hang' | { body: string; status?: number } | undefined | void;

export interface Answer {
  status: number;
  headers: IncomingMessage['headers'];
  body: Buffer;
}

/** An error as S3 gives it. */
export const refusal = (status: number, code: string, more = '') => ({
  status,
  body: `<Error><Code>${code}</Code>${more}</Error>`,
});

const open = new Set<Server>();
afterEach(() => open.forEach((server) => (server.close().closeAllConnections(), open.delete(server))));

/** Stands in front of a real S3 server, to count requests and to inject faults. */
export class Proxy {
  static async before(endpoint: string, tls?: { key: string; cert: string }) {
    const proxy = new Proxy(new URL(endpoint));
    const handle = (request, response) => void proxy.handle(request, response).catch(() => response.destroy());
    const server = tls ? createTlsServer(tls, handle) : createServer(handle);
    open.add(server);
    await once(server.listen(0, '127.0.0.1'), 'listening');
    proxy.endpoint = `http${tls ? 's' : ''}://127.0.0.1:${(server.address() as AddressInfo).port}`;
    return proxy;
  }

  public endpoint = '';
  public requests: Request[] = [];
  public fault: (request: Request) => Fault | Promise<Fault> = () => undefined;
  /** Called when the server has answered, before the client hears of it. */
  public answered: (request: Request) => unknown = () => {};

  /** Edits an answer, which is then held whole. */
  public edit?: (request: Request, answer: Answer) => unknown;

  /** How far the server's clock seems to be ahead, by the Date of its answers. */
  public clockAheadMs = 0;

  private constructor(private readonly server: URL) {}

  /** The keys whose content was read from a bucket. */
  readsOf(bucket: string) {
    const reads = this.requests.filter(({ method, path }) => method === 'GET' && path.startsWith(`/${bucket}/`));
    return reads.map(({ path }) => path.slice(bucket.length + 2));
  }

  /** The bytes that were sent to the server. */
  get bytesPut() {
    const puts = this.requests.filter(({ method }) => method === 'PUT');
    return puts.reduce((sum, { headers }) => sum + Number(headers['content-length']), 0);
  }

  private async handle(incoming: IncomingMessage, response: ServerResponse) {
    const { method = '', url = '', headers } = incoming;
    const [path, query] = url.split('?');
    const request = { method, path: decodeURIComponent(path), query: new URLSearchParams(query), headers };
    this.requests.push(request);
    const fault = await this.fault(request);
    if (fault === 'hang') return;
    response.setHeader('date', new Date(Date.now() + this.clockAheadMs).toUTCString());
    if (typeof fault === 'object') return void response.writeHead(fault.status ?? 200).end(fault.body);
    if (typeof fault === 'number' || fault === 'swallow') {
      await once(incoming.resume(), 'end');
      const etag = `"${Buffer.from(`${headers['content-md5']}`, 'base64').toString('hex')}"`;
      if (fault === 'swallow') return void response.writeHead(200, { etag }).end();
      return void response.writeHead(fault).end('<Error><Code>Injected</Code></Error>');
    }
    const { hostname, port } = this.server;
    const outgoing = send({ hostname, port, method, path: url, headers });
    pipeline(incoming, flipping(fault === 'flip'), outgoing, () => {});
    const [answer] = (await once(outgoing, 'response')) as [IncomingMessage];
    await this.answered(request);
    if (fault === 'lose') return void (answer.resume(), response.destroy());
    if (this.clockAheadMs) answer.headers.date = new Date(Date.now() + this.clockAheadMs).toUTCString();
    if (this.edit) {
      const edited = {
        status: answer.statusCode!,
        headers: answer.headers,
        body: Buffer.concat(await answer.toArray()),
      };
      await this.edit(request, edited);
      if (method !== 'HEAD') delete edited.headers['content-length'];
      delete edited.headers['transfer-encoding'];
      const length = method === 'HEAD' ? {} : { 'content-length': edited.body.length };
      return void response.writeHead(edited.status, { ...edited.headers, ...length }).end(edited.body);
    }
    response.writeHead(answer.statusCode!, answer.headers);
    if (fault !== 'cut') {
      return void pipeline(answer, flipping(fault === 'flip' && method === 'GET'), response, () => {});
    }
    const body = Buffer.concat(await answer.toArray());
    response.write(body.subarray(0, body.length / 2), () => response.destroy());
    if (body.length === 0) response.destroy();
  }
}

function flipping(flips: boolean) {
  let left = flips;
  return new Transform({
    transform(chunk, _, done) {
      if (left) chunk[0] = 255 - chunk[0];
      left = false;
      done(null, chunk);
    },
  });
}
