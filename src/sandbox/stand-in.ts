// The stand-in for the internet. It runs here, on sockets that belong to the sandbox's network namespace.
import type { Socket as DatagramSocket } from 'node:dgram';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { Server, Socket } from 'node:net';
import { TLSSocket } from 'node:tls';
import { brotliDecompressSync, constants, unzipSync } from 'node:zlib';
import type { Fault, Success, UpstreamRule } from '../model/effects.js';
import type { ActivityLog } from './activity-log.js';
import { answerFor, type Question } from './answers.js';
import type { Authority } from './certificates.js';
import { answerQuery } from './dns.js';
import { orNothing } from './paths.js';

const KEPT_BYTES = 256 * 1024;
const TLS_HANDSHAKE = 0x16;
const MOST_CONNECTIONS = 256;
/** After this many requests in one step, lists are empty. */
const MOST_PAGES = 20;

function decompressed(body: Buffer, encoding = ''): Buffer {
  const options = { maxOutputLength: 16 * KEPT_BYTES, finishFlush: constants.Z_SYNC_FLUSH };
  const packed = /gzip|deflate/.test(encoding) || body[0] === 0x1f || body[0] === 0x78;
  const plain = orNothing(() => {
    if (encoding === 'br') return brotliDecompressSync(body, { maxOutputLength: options.maxOutputLength });
    return packed ? unzipSync(body, options) : body;
  });
  return (plain?.length ? plain : body).subarray(0, KEPT_BYTES);
}

function questionOf(request: IncomingMessage, body: Buffer): Question {
  const { method = '', url = '', headers, rawHeaders, socket } = request;
  const lines = rawHeaders.flatMap((name, index) =>
    index % 2 === 0 ? `${name}: ${rawHeaders[index + 1] ?? ''}` : [],
  );
  return {
    scheme: socket instanceof TLSSocket ? 'https' : 'http',
    host: (headers.host ?? socket.localAddress ?? '').toLowerCase().replace(/\.?(?::(?:80|443))?$/, ''),
    method,
    path: url,
    headers: lines.join('\n'),
    body: decompressed(body, headers['content-encoding']).toString(),
  };
}

export class StandIn {
  private staged: Success | Fault = 'envelope';
  private answered = 0;
  private readonly closers = new Set<() => void>();
  /** Connections that have not brought their first request yet. */
  private readonly opening = new Set<Socket>();
  private readonly unanswered = new Set<ServerResponse>();
  private readonly http = createServer(
    { keepAliveTimeout: 0, requireHostHeader: false, maxHeaderSize: KEPT_BYTES },
    (request, response) => this.receive(request, response),
  );

  constructor(
    private readonly log: ActivityLog,
    private readonly rules: readonly UpstreamRule[],
    private readonly authority: Authority,
  ) {}

  /** Whether a request is on its way. */
  get busy(): boolean {
    return this.opening.size > 0;
  }

  /** Sets the answers from now on, and ends the silence that any request has met. */
  stage(answer: Success | Fault = 'envelope'): void {
    [this.staged, this.answered] = [answer, 0];
    for (const response of this.unanswered) response.destroy();
    this.unanswered.clear();
    this.opening.clear();
  }

  serveNames(socket: DatagramSocket): void {
    this.closers.add(() => socket.close());
    socket.on('error', () => undefined);
    socket.on('message', (query, { port, address }) => {
      const answer = answerQuery(query);
      if (!answer || port === 0) return;
      this.log.add('lookups', answer.name);
      socket.send(answer.response, port, address);
    });
  }

  serveHttp(listener: Server): void {
    this.closers.add(() => listener.close());
    listener.maxConnections = MOST_CONNECTIONS;
    listener.on('error', () => undefined).on('connection', (socket) => this.accept(socket));
  }

  close(): void {
    for (const close of this.closers) close();
    this.closers.clear();
  }

  /** Any port takes both HTTP and HTTPS. */
  private accept(socket: Socket): void {
    const close = () => socket.destroy();
    this.closers.add(close);
    this.opening.add(socket);
    socket.setNoDelay().on('error', close);
    socket.on('close', () => (this.closers.delete(close), this.opening.delete(socket)));
    socket.once('readable', () => {
      const first = socket.read() as Buffer | null;
      if (!first) return;
      socket.unshift(first);
      const stream = first[0] === TLS_HANDSHAKE ? this.secure(socket) : socket;
      this.http.emit('connection', stream);
      stream.once('request-read', () => this.opening.delete(socket)).resume();
    });
  }

  /** A client that connects to an address sends no name. */
  private secure(socket: Socket): Socket {
    const { authority } = this;
    return new TLSSocket(socket, {
      isServer: true,
      secureContext: authority.contextFor('127.0.0.1'),
      ALPNProtocols: ['http/1.1', 'http/1.0'],
      SNICallback: (name, done) =>
        done(
          null,
          orNothing(() => authority.contextFor(name)),
        ),
    }).on('error', () => socket.destroy());
  }

  private receive(request: IncomingMessage, response: ServerResponse): void {
    const chunks: Buffer[] = [];
    let size = 0;
    request.on('data', (chunk: Buffer) => {
      if (size < KEPT_BYTES) chunks.push(chunk);
      size += chunk.length;
    });
    request.on('end', () => {
      const question = questionOf(request, Buffer.concat(chunks));
      const { kind, status, headers, body } = answerFor(
        question,
        this.rules,
        this.staged,
        ++this.answered > MOST_PAGES,
      );
      this.log.add('requests', { ...question, answer: kind });
      request.socket.emit('request-read');
      if (kind === 'silence') this.unanswered.add(response);
      else {
        for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
        response.statusCode = status;
        response.end(body);
      }
    });
  }
}
