import { compiler } from 'markdown-to-jsx/react';
import type { ComponentProps } from 'react';

/** Below the page's own headings, and without an id that could clash with one of the page's. */
const Heading = ({ children }: ComponentProps<'h3'>) => <h3>{children}</h3>;

/** In another tab, since a game may be running in this one. */
const Link = ({ href = '', children }: ComponentProps<'a'>) =>
  /^(https?:|mailto:|\/)/i.test(href) ? (
    <a href={href} target="_blank" rel="noreferrer">
      {children}
    </a>
  ) : (
    children
  );

/** The Content-Security-Policy would block the picture itself. */
const Image = ({ alt }: ComponentProps<'img'>) => alt;

const overrides = {
  ...Object.fromEntries(['h1', 'h2', 'h3', 'h4', 'h5', 'h6'].map((tag) => [tag, Heading])),
  a: Link,
  img: Image,
};

export const Markdown = ({ text }: { text: string }) =>
  compiler(text, { disableParsingRawHTML: true, forceBlock: true, wrapper: null, overrides });
