// An authority that only the sandbox trusts. Its key stays in this process's memory.
import { createHash, generateKeyPair, sign } from 'node:crypto';
import { isIPv4 } from 'node:net';
import { createSecureContext, type SecureContext } from 'node:tls';
import { promisify } from 'node:util';
import forge from 'node-forge';

const { asn1, md, pki } = forge;
const DAY_MS = 86_400_000;
const NAME = [{ name: 'commonName', value: 'mcp-probe sandbox' }];
/** Each costs a signature, and a server may ask for any number of names. */
const MOST_KEPT = 256;

interface Key {
  pem: string;
  public: forge.pki.rsa.PublicKey;
}

async function newKey(): Promise<Key> {
  const { privateKey } = await promisify(generateKeyPair)('rsa', { modulusLength: 2048 });
  const pem = privateKey.export({ type: 'pkcs1', format: 'pem' }).toString();
  const own = pki.privateKeyFromPem(pem);
  return { pem, public: pki.setRsaPublicKey(own.n, own.e) };
}

export class Authority {
  private static shared?: Promise<Authority>;
  readonly pem: string;
  private readonly root: forge.pki.Certificate;
  private readonly contexts = new Map<string, SecureContext>();
  private serial = 0;

  static get(): Promise<Authority> {
    return (Authority.shared ??= newKey().then((key) => new Authority(key)));
  }

  /** Making a key takes as long as starting a server, so the authority and its certificates share one. */
  private constructor(private readonly key: Key) {
    this.root = this.sign(NAME, [
      { name: 'subjectKeyIdentifier' },
      { name: 'basicConstraints', cA: true, critical: true },
      { name: 'keyUsage', keyCertSign: true, cRLSign: true, critical: true },
    ]);
    this.pem = pki.certificateToPem(this.root);
  }

  /** The same certificate as a Java key store, which is all that Java reads. */
  get keyStore(): Buffer {
    const number = (value: number, bytes: number) =>
      Buffer.from(value.toString(16).padStart(2 * bytes, '0'), 'hex');
    const text = (value: string) => Buffer.concat([number(value.length, 2), Buffer.from(value)]);
    const der = Buffer.from(this.pem.replace(/-.*-/g, ''), 'base64');
    const [magic, version, entries, trusted] = [0xfeedfeed, 2, 1, 2];
    const body = Buffer.concat([
      ...[magic, version, entries, trusted].map((value) => number(value, 4)),
      ...[text('sandbox'), number(0, 8), text('X.509'), number(der.length, 4), der],
    ]);
    // The format ends in a digest of its default password, a fixed phrase and the content.
    const seal = createHash('sha1')
      .update(Buffer.from('changeit', 'utf16le').swap16())
      .update('Mighty Aphrodite');
    return Buffer.concat([body, seal.update(body).digest()]);
  }

  contextFor(host: string): SecureContext {
    const known = this.contexts.get(host);
    if (known) return known;
    const altNames = [isIPv4(host) ? { type: 7, ip: host } : { type: 2, value: host }];
    const certificate = this.sign(
      [{ name: 'commonName', value: 'stand-in' }],
      [
        { name: 'subjectAltName', altNames },
        { name: 'extKeyUsage', serverAuth: true },
        {
          name: 'authorityKeyIdentifier',
          keyIdentifier: this.root.generateSubjectKeyIdentifier().getBytes(),
        },
      ],
    );
    const context = createSecureContext({ key: this.key.pem, cert: pki.certificateToPem(certificate) });
    if (this.contexts.size < MOST_KEPT) this.contexts.set(host, context);
    return context;
  }

  private sign(subject: typeof NAME, extensions: object[]): forge.pki.Certificate {
    const certificate = pki.createCertificate();
    certificate.publicKey = this.key.public;
    certificate.serialNumber = `01${(++this.serial).toString(16).padStart(8, '0')}`;
    certificate.validity = {
      notBefore: new Date(Date.now() - DAY_MS),
      notAfter: new Date(Date.now() + 30 * DAY_MS),
    };
    certificate.setSubject(subject);
    certificate.setIssuer(NAME);
    certificate.setExtensions(extensions);
    // Node signs in a millisecond what takes forge thirty, during which the server's request would wait.
    const signed = () => Buffer.from(asn1.toDer(certificate.tbsCertificate).getBytes(), 'binary');
    const signer = { sign: () => sign('sha256', signed(), this.key.pem).toString('binary') };
    certificate.sign(signer as unknown as forge.pki.rsa.PrivateKey, md.sha256.create());
    return certificate;
  }
}
