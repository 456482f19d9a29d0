title: Errors

events:
  error:
    ts_name: Refusal
    doc: >-
      A refusal, which any request may get in place of its reply. It changes nothing and leaves the
      connection open.
    fields:
      code:
        type: ErrorCode
        cpp_initial: ErrorCode::bad_request
        doc: The kind of refusal, for a program to act on
      message: { type: string, minLength: 1, doc: "The reason in English, fit to show a player" }
      key?: { type: Key, doc: The key of `message` }
      args?: { type: Args, doc: What fills its placeholders }

types:
  Key:
    doc: The [stable name](protocol.md#keys-and-args) of a sentence, such as `request.missing_field`.
    type: string
    minLength: 1

errors:
  bad_request: The frame is not a request, or a field is missing or wrong.
  rate_limited: A [quota](protocol.md#quotas) is used up. The message says which.
  unavailable: The store is failing or the server is full. The request may be repeated.
