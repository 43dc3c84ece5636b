import * as http from 'node:http';
import * as https from 'node:https';
import { isIP, type Socket } from 'node:net';
import { connect } from 'node:tls';
import { addressOf } from './proxy.js';

export type Dial = (address: { host: string; port: number }) => Promise<Socket>;

/** An agent whose connections come from `dial`, and never from this machine's network. */
export function diallingAgent(url: URL, dial: Dial): http.Agent {
  const secure = url.protocol === 'https:';
  const { host, port } = addressOf(url);
  const createConnection = (_options: unknown, done: (error: unknown, socket?: Socket) => void) =>
    void dial({ host, port }).then(
      (socket) =>
        done(
          null,
          secure ? connect({ socket, host, servername: isIP(host) ? undefined : host }) : socket.setNoDelay(),
        ),
      done,
    );
  return Object.assign(new (secure ? https : http).Agent({ keepAlive: true }), { createConnection });
}
