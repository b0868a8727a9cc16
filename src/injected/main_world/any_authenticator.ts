// Lets the session's one authenticator answer a page that asks for a security key or a phone. A second one cannot be
// added for that: Chrome asks both at once, and so makes two credentials, or fails as one of them has none.

type Request = Partial<PublicKeyCredentialCreationOptions & PublicKeyCredentialRequestOptions>;

const anyTransport = ({ id, type }: PublicKeyCredentialDescriptor): PublicKeyCredentialDescriptor => ({ id, type });

function widened({ authenticatorSelection, allowCredentials, excludeCredentials, ...rest }: Request): object {
  return {
    ...rest,
    hints: undefined,
    authenticatorSelection: authenticatorSelection && { ...authenticatorSelection, authenticatorAttachment: undefined },
    allowCredentials: allowCredentials?.map(anyTransport),
    excludeCredentials: excludeCredentials?.map(anyTransport),
  };
}

export function start(): void {
  // Insecure pages have none.
  const prototype = globalThis.CredentialsContainer?.prototype;
  for (const name of prototype ? ["create", "get"] as const : []) {
    prototype[name] = new Proxy(prototype[name], {
      apply: (native, self, [options]) =>
        Reflect.apply(native, self, [
          options?.publicKey ? { ...options, publicKey: widened(options.publicKey) } : options,
        ]),
    }) as CredentialsContainer["create"] & CredentialsContainer["get"];
  }
}
