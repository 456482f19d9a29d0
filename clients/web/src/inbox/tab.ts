import { effect } from "@preact/signals";
import { pageTitle, urlOf } from "../shell/router.ts";
import { site, siteName } from "../site/site.ts";
import { say } from "../words/say.ts";
import { unreadCount } from "./inbox.ts";

/** The build draws an icon for each count up to this, which stands for any more. */
const lastIcon = 10;

/** Repeats the count in the tab's title and icon, and on an installed site's. */
export function followCountInTab(): void {
  const icon = document.querySelector<HTMLLinkElement>("link[rel=icon]");
  const plain = icon?.href ?? "";
  effect(() => {
    const [count, page, name] = [unreadCount.value, pageTitle.value, siteName.value];
    const title = page ? say("web.shell.page_title", { title: page, site: name }) : name;
    document.title = count > 0 ? say("web.inbox.page_title", { count, title }) : title;
  });
  effect(() => {
    const count = unreadCount.value;
    const { logo } = site.value;
    const usual = logo ? urlOf(logo) : plain;
    const href = count > 0 ? plain.replace(/\.svg$/, `-${Math.min(count, lastIcon)}.svg`) : usual;
    if (icon && icon.href !== href) icon.href = href;
    navigator.setAppBadge?.(count).catch(() => {});
  });
}
