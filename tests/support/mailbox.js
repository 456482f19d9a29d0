// A real SMTP server on a free loopback port, whose mail is read by an independent parser.
import { once } from "node:events";
import { simpleParser } from "mailparser";
import { SMTPServer } from "smtp-server";
import { eventually } from "./programs.js";

export const smtpPassword = "s3cret/p@ss";

/** `options` are smtp-server's. Set `refusal` to a code to answer each recipient with it. */
export async function startMailbox(t, options = {}) {
  const unread = [];
  const mailbox = { unread, logins: [], attempts: 0, refusal: null };
  const smtp = new SMTPServer({
    allowInsecureAuth: true,
    disableReverseLookup: true,
    closeTimeout: 1,
    onAuth({ username, password }, { secure }, done) {
      mailbox.logins.push({ password, secure });
      done(password === smtpPassword ? null : new Error(`Not ${password}`), { user: username });
    },
    onRcptTo(_address, _session, done) {
      mailbox.attempts++;
      done(mailbox.refusal && Object.assign(new Error("No"), { responseCode: mailbox.refusal }));
    },
    async onData(stream, { envelope }, done) {
      const raw = Buffer.concat(await stream.toArray());
      const recipients = envelope.rcptTo.map(({ address }) => address);
      unread.push({ ...(await simpleParser(raw)), raw: raw.toString("latin1"), recipients });
      done();
    },
    ...options,
  });
  smtp.on("error", () => {}); // a client that hangs up
  await once(smtp.listen(0, "127.0.0.1"), "listening");
  t.after(() => smtp.close());

  const login = `hall:${encodeURIComponent(smtpPassword)}`;
  mailbox.url = `${options.secure ? "smtps" : "smtp"}://${login}@127.0.0.1:${smtp.server.address().port}`;
  mailbox.next = () => eventually(() => unread.shift(), "a mail");
  return mailbox;
}

/** For a server's `env`. */
export const mailSettings = (smtpUrl, publicUrl = "https://club.example/tafl") => ({
  TAFLHALL_SMTP_URL: smtpUrl,
  TAFLHALL_MAIL_FROM: "Hnefataflfélag Reykjavíkur, “Taflið” <hall@club.example>",
  TAFLHALL_PUBLIC_URL: publicUrl,
});

export const linksIn = (mail) => mail.text.match(/^https?:\S+$/gm);
export const tokenIn = (mail) => new URL(linksIn(mail).at(-1)).hash.slice(1);
