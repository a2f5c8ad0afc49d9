import { createHmac, createPrivateKey, createPublicKey, type KeyObject, sign } from "node:crypto";

/** PKCS #8 for an Ed25519 key, up to its 32 bytes of seed. */
const KEY_PREFIX = Buffer.from("302e020100300506032b657004220420", "hex");

/** The app's signing key and its tokens, all derived from one secret. */
export class Keys {
  readonly publicKey: string;
  readonly #secret: string;
  readonly #privateKey: KeyObject;

  constructor(secret: string) {
    this.#secret = secret;
    const key = Buffer.concat([KEY_PREFIX, Buffer.from(this.token("key"), "base64url")]);
    this.#privateKey = createPrivateKey({ key, format: "der", type: "pkcs8" });
    const spki = createPublicKey(this.#privateKey).export({ format: "der", type: "spki" });
    this.publicKey = spki.subarray(-32).toString("hex");
  }

  token(purpose: string): string {
    return createHmac("sha256", this.#secret).update(purpose).digest("base64url");
  }

  /** The headers with which Discord would send this body at this time. */
  sign(body: string, time: number): Record<string, string> {
    const timestamp = String(Math.floor(time / 1000));
    const signature = sign(null, Buffer.from(timestamp + body), this.#privateKey);
    return {
      "content-type": "application/json",
      "x-signature-ed25519": signature.toString("hex"),
      "x-signature-timestamp": timestamp,
    };
  }
}
