// The one list of what is secret, by name. Page code imports it too.

/** What a person is asked for. These are whole words, as the others are also found inside `csrfmiddlewaretoken`. */
const SHORT = "pwd|pin(?! code)( number)?|cvv2?|cvc2?|csc|t?otp|jwt|cc ?(number|num|no)|^pass$";
const LONG = [
  "pass ?(word|wd|code|phrase)|secret|(api|access|secret|private|licen[cs]e) ?key",
  "(?<!(page|paging|pagination|next|prev|previous|continuation|cursor|sync|search|max) ?)token",
  "card ?(number|num|no)|credit card|(security|verification|recovery|backup|one time|2fa|mfa|card) code",
  "(recovery|seed) phrase|mnemonic|(secret|security) answer",
  "kartennummer|prüfnummer|passwort|kennwort|numéro de carte|cryptogramme|mot de passe",
  "número de (la )?tarjeta|contraseña|senha|пароль|密码|密碼|パスワード|비밀번호",
].join("|");
const SESSION = "sess(ion)? ?id";
/** What only programs pass to each other. */
const CARRIED = `(${SESSION}|authorization|cookie|credential|signature|[cx]srf|bearer|assertion)|` +
  "(^| )(auth|sig|hmac|session$|session key|subscription key|saml response|code verifier)";

const ENTERED = `(^| )(${SHORT})|${LONG}`;
const ENDING = "( (again|confirmation|confirm|optional|required|value|\\d( digits)?))?$";
/** A name that ends so is about a secret, and holds none. */
const ABOUT =
  / (type|name|hint|count|length|limit|usage|used|expires|expiry|at|in|url|uri|endpoint|methods?|policy|allow credentials)$/;

const LABEL = new RegExp(`(${ENTERED})${ENDING}`, "u");
const IN_LINK = new RegExp(`(${ENTERED}|${SESSION})$`, "u");
const MENTION = new RegExp(`(${ENTERED})s?(?![a-z])`, "u");
const MENTION_BY_PROGRAM = new RegExp(`(${ENTERED}|${CARRIED})s?(?![a-z])`, "u");
const CARD = /^(4\d{15}|4\d{12}|5[1-5]\d{14}|2[2-7]\d{14}|3[47]\d{13}|6[025]\d{14})$/;

function wordsOf(name: string): string {
  const spaced = name.replace(/\(.*?\)|%5[bd]/gi, " ").replace(/([a-z])([A-Z])/g, "$1 $2").toLowerCase();
  return spaced.match(/[\p{L}\p{N}]+/gu)?.join(" ") ?? "";
}

/** For a field's label or name, which must end in the secret: "Token name" is only about one. */
export const isSecretLabel = (label: string): boolean => LABEL.test(wordsOf(label.slice(0, 100)));

/** For a question, which may say anything around it. */
export const asksForSecret = (question: string): boolean => MENTION.test(wordsOf(question.slice(0, 2000)));

/** For the name of an input that a person gives. */
export const isSecretName = (name: string): boolean => asksForSecret(name) && !ABOUT.test(wordsOf(name));

/** For a header, or a field of what programs send and log. */
export function isCredentialName(name: string): boolean {
  const words = wordsOf(name);
  return MENTION_BY_PROGRAM.test(words) && !ABOUT.test(words);
}

/** For a parameter of a link on a page. A signed link is left whole there, as it is meant to be passed on. */
export const isSecretParameter = (name: string): boolean => IN_LINK.test(wordsOf(name));

export function isCardNumber(value: string): boolean {
  const digits = value.length < 30 ? value.replace(/[ -]/g, "") : "";
  const doubled = [...digits].reverse().map((it, index) => Number(it) * (1 + index % 2));
  return CARD.test(digits) && doubled.reduce((sum, it) => sum + (it > 9 ? it - 9 : it), 0) % 10 === 0;
}
