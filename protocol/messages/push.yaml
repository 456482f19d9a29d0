title: Web Push

requests:
  push_key:
    name: GetPushKey
    doc: Asks for the key that a browser subscribes with.
    reply: push_key

  push_subscribe:
    doc: >-
      Has your notices pushed to a browser. The fields are its `PushSubscription`'s. An endpoint
      outside `--push-origins` is a `bad_request`.
    reply: ok
    fields:
      endpoint: { type: string, doc: The address at the push service }
      p256dh: { type: string, doc: "The browser's public key, in base64url" }
      auth: { type: string, doc: "Its secret, in base64url" }

  push_unsubscribe:
    doc: Stops the pushes to a browser.
    reply: ok
    fields:
      endpoint: { type: string, doc: As in `push_subscribe` }

events:
  push_key:
    doc: The server's key for Web Push.
    fields:
      key:
        {
          type: Nullable<string>,
          doc: "The `applicationServerKey` in base64url, or null if pushes are off",
        }
