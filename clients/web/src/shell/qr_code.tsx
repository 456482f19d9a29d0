import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";

export function QrCode({ text, label }: { text: string; label: string }): VNode {
  const [{ size, data }, setCode] = useState({ size: 1, data: [] as boolean[][] });
  useEffect(() => {
    // Few pages need the encoder. If it cannot be fetched, the link is still there to copy.
    import("uqr").then(
      ({ encode }) => setCode(encode(text, { border: 3 })),
      () => {},
    );
  }, [text]);
  const modules = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label}>
      <path d={modules.join("")} />
    </svg>
  );
}
