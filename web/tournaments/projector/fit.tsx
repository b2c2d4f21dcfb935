import { type ReactNode, useLayoutEffect, useRef } from 'react';

/** Scales what it holds, which keeps a layout of its own, to the room that it is given. */
export function Fit({ children }: { children: ReactNode }) {
  const room = useRef<HTMLDivElement>(null);
  const content = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const [outer, inner] = [room.current, content.current];
    if (!outer || !inner) return;
    const observer = new ResizeObserver(() => {
      const across = outer.clientWidth / inner.offsetWidth;
      inner.style.scale = `${Math.min(across, outer.clientHeight / inner.offsetHeight)}`;
    });
    observer.observe(outer);
    observer.observe(inner);
    return () => {
      observer.disconnect();
    };
  }, []);

  return (
    <div ref={room} className="fit">
      <div ref={content}>{children}</div>
    </div>
  );
}
