title: E-mail

requests:
  email:
    name: GetEmail
    doc: Asks for your account's address.
    reply: email

  set_email:
    doc: Gives your account an address, which is sent a link to confirm it, or takes it away.
    reply: email
    fields:
      password: { type: string, doc: The account's password }
      address?: { type: string, doc: The new address. Without it the account has none. }

  confirm_email:
    doc: Confirms an address. It needs no `hello`.
    reply: ok
    fields:
      token: { type: string, doc: From the link that was mailed }

  forgot_password:
    doc: >-
      Mails a link that resets the password, if an account has confirmed this address. The reply is
      the same if none has. It needs no `hello`.
    reply: ok
    fields:
      address: { type: string, doc: An e-mail address }

  reset_password:
    doc: Sets the password, revokes every token, and signs in. It needs no `hello`.
    reply: account
    fields:
      token: { type: string, doc: From the link that was mailed }
      password: { type: string, doc: The password to set }

events:
  email:
    doc: Your account's address.
    fields:
      address: { type: Nullable<string>, doc: Null if it has none }
      confirmed: { type: bool, doc: Whether its link has been followed }

errors:
  bad_link: The mailed link is wrong, used or too old.
