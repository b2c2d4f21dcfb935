import { useEffect, useEffectEvent, useRef } from 'react';

/** One animation frame of a canvas. Its units are CSS pixels. */
export interface Surface {
  readonly ctx: CanvasRenderingContext2D;
  readonly width: number;
  readonly height: number;
  readonly now: number;
  /** The value of a custom property, so that the theme stays in the style sheet. */
  readonly theme: (name: string) => string;
}

interface Props {
  className: string;
  label: string;
  paint: (surface: Surface) => void;
  /** The least time between repaints, for a picture that rarely changes. */
  restMs?: number;
}

/** A canvas that fills its box in the screen's own pixels, and is painted at the display's rate. */
export function Canvas({ className, label, paint, restMs = 0 }: Props) {
  const ref = useRef<HTMLCanvasElement>(null);
  const onFrame = useEffectEvent(paint);

  useEffect(() => {
    const canvas = ref.current;
    const ctx = canvas?.getContext('2d', { alpha: false });
    if (!canvas || !ctx) return;
    const style = getComputedStyle(canvas);
    const theme = (name: string) => style.getPropertyValue(name);
    let paintedAt = -Infinity;
    let request = requestAnimationFrame(function next(now) {
      request = requestAnimationFrame(next);
      if (now - paintedAt < restMs) return;
      paintedAt = now;
      const { clientWidth: width, clientHeight: height } = canvas;
      const [across, down] = [width, height].map((side) => Math.round(side * devicePixelRatio));
      if (canvas.width !== across) canvas.width = across ?? 0;
      if (canvas.height !== down) canvas.height = down ?? 0;
      ctx.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
      ctx.imageSmoothingEnabled = false;
      if (width > 0 && height > 0) onFrame({ ctx, width, height, now, theme });
    });
    return () => {
      cancelAnimationFrame(request);
    };
  }, [restMs]);

  return <canvas ref={ref} className={className} role="img" aria-label={label} />;
}
