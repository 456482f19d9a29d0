title: Accounts

requests:
  register:
    doc: Makes an account of a guest, who keeps its id, token and games.
    reply: account
    fields:
      name: { type: string, doc: The account's name }
      password: { type: string, doc: The password to set }

  sign_in:
    doc: Gets a new token for an account.
    reply: account
    fields:
      name: { type: string, doc: The account's name }
      password: { type: string, doc: Its password }

  sign_out:
    doc: The token is revoked, and its connections are closed.
    reply: ok

  change_password:
    doc: Every other token is revoked.
    reply: ok
    fields:
      password: { type: string, doc: The present password }
      new_password: { type: string, doc: The password to set }

  delete_account:
    doc: Unfinished games are resigned, and the connections are closed.
    reply: ok
    fields:
      password: { type: string, doc: The account's password }

events:
  account:
    doc: The account that was made, or signed in to.
    fields:
      player: { type: Player, doc: Its player }
      token?:
        type: string
        doc: >-
          After `sign_in`: a new token. Say `hello` with it, on a new connection if this one has
          said it already.

errors:
  name_taken: The name is, or looks like, an account's. `hello` and `rename` refuse it too.
  bad_credentials: The name or password is wrong.
  banned: The operator has banned the player.
  account_required: A guest asked for what needs an account.
