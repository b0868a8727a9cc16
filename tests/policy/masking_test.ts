import assert from "node:assert/strict";
import * as fc from "fast-check";
import { maskAddresses, maskFields } from "../../src/policy/credentials.ts";
import { Secrets } from "../../src/policy/secrets.ts";

const NAMES = ["password", "newPassword", "access_token", "X-Api-Key", "credentials", "csrfmiddlewaretoken", "cvv"];
const PLAIN = ["user", "author", "token_type", "pageToken", "shipping", "passenger", "design", "sessions_count"];
const seeded = { seed: 7, numRuns: 300 };

const leaf = fc.oneof(fc.string({ unit: "grapheme-ascii" }).map((it) => `QZ${it}QZ`), fc.constant(-987654));
const hidden = fc.letrec((tie) => ({
  it: fc.oneof({ maxDepth: 2 }, leaf, fc.array(tie("it")), fc.record({ value: tie("it") })),
})).it;
const documents = fc.tuple(fc.constantFrom(...NAMES), hidden, fc.constantFrom(...PLAIN))
  .map(([name, value, plain]) => ({ before: "kept1", deep: [{ [name]: value, [plain]: "kept2" }], after: 3 }));

Deno.test("a credential is masked in JSON at any depth and in any wrapping, and the rest stays", () => {
  const wrappings = [
    [(text) => text, (text) => text],
    [(text) => JSON.stringify({ state: text }), (text) => JSON.parse(text).state],
    [(text) => JSON.stringify([JSON.stringify(text)]), (text) => JSON.parse(JSON.parse(text)[0])],
    [(text) => `42${text}`, (text) => text.slice(2)],
    [(text) => `${new URLSearchParams({ data: text })}`, (text) => new URLSearchParams(text).get("data")],
  ];
  fc.assert(
    fc.property(documents, fc.constantFrom(...wrappings), fc.constantFrom(0, 2), (it, [wrap, unwrap], indent) => {
      const masked = maskFields(wrap(JSON.stringify(it, null, indent)));
      assert.doesNotMatch(masked, /QZ|987654/);
      const { before, deep: [inner], after } = JSON.parse(unwrap(masked));
      assert.deepEqual([before, Object.values(inner)[1], after], ["kept1", "kept2", 3]);
    }),
    seeded,
  );
});

Deno.test("a credential is masked in JSON that is cut anywhere", () => {
  fc.assert(
    fc.property(documents, fc.nat(200), (it, length) => {
      assert.doesNotMatch(maskFields(JSON.stringify(it).slice(0, length)), /Q|98/);
    }),
    seeded,
  );
});

Deno.test("a credential is masked in forms, addresses, markup, code and messages", () => {
  const forms = [
    "user=ann&password=decoy&x=1",
    "user%5Bpassword%5D=decoy",
    "https://files.example/a?X-Amz-Expires=600&X-Amz-Signature=decoy&X-Amz-Credential=decoy",
    "https://blob.example/a?sv=2&sig=decoy",
    "/login?next=https%3A%2F%2Fa.example%2F%3Faccess_token%3Ddecoy",
    'Content-Disposition: form-data; name="pin"\r\n\r\ndecoy\r\n',
    '<meta content="decoy" name="csrf-token">',
    "<input type=password value=decoy>",
    '<div data-api-key="decoy" data-page="{&quot;token&quot;:&quot;decoy&quot;}">',
    '<wsse:Password Type="text"><![CDATA[decoy]]></wsse:Password>',
    "config = { apiKey: 'decoy', secret: `decoy` }",
    '[{"name":"Cookie","value":"decoy"},["authorization","decoy"]]',
    '{"Card number": "decoy"}',
    "<textarea name=private_key>decoy</textarea>",
    '{"session":{"title":"Keynote","id":"decoy12345","password":"decoy"}}',
    '{"errors":{"password":{"value":"decoy"}},"passphrase":"the decoy is here"}',
    "CONNECT\nAuthorization:Bearer decoy\n\n",
    "Cookie: theme=decoy; sid=decoy",
    "sending Bearer decoy12345",
    "token: decoy1",
    "got token decoy0123456789abc",
  ];
  assert.deepEqual(forms.map((it) => maskFields(it)).filter((it) => it.includes("decoy")), []);
  const card = '{"card":{"number":"4000056655665556"},"order":{"number":"4000056655665557"}}';
  assert.equal(maskFields(card), card.replace("4000056655665556", "•••"));
});

Deno.test("words about a credential are left as they are", () => {
  const texts = [
    "Invalid token: expired",
    "SyntaxError: Unexpected token '<', \"<html>\" is not valid JSON",
    "const token = response.data.token;",
    '{"token_type":"Bearer","total_tokens":512,"has_password":true,"author":"Ann"}',
    '{"errors":{"password":["is too short"]},"session":{"title":"Keynote"},"authorization":{"amount":500}}',
    "<label>Password</label><h1>Secret garden</h1>",
    "https://a.example/?q=kettle&pageToken=abcdefghijklmnopqrs",
    "at save (https://a.example/src/token.js:12:5)\n at https://a.example/auth:3:1",
  ];
  assert.deepEqual(texts.map((it) => maskFields(it)), texts);
  const link = "https://files.example/a?X-Amz-Signature=c0ffeec0ffeec0ffee&token=eth&pin=12";
  assert.equal(maskAddresses(link), link);
});

Deno.test("a secret is known when trimmed, and the start of one is forgotten once more is typed", () => {
  const secrets = new Secrets();
  secrets.add("garden");
  let last;
  for (const typed of ["garden", "harbour", "harbour wall "]) {
    secrets.hear(typed, true, typed.startsWith(last) ? last : undefined);
    last = typed;
  }
  assert.equal(secrets.mask("garden, harbour, harbour wall."), "•••, harbour, •••.");
});
