import { useEffect, useState } from 'react';

type Parser = typeof import('./markdown.tsx');

let loaded: Parser | undefined;

/** The parser is fetched when rules are first shown. If that fails, they show as they were typed. */
export function Rules({ markdown }: { markdown: string }) {
  const [parser, setParser] = useState<Parser | 'failed' | undefined>(loaded);
  useEffect(() => {
    import('./markdown.tsx').then(
      (module) => {
        setParser((loaded = module));
      },
      () => {
        setParser('failed');
      },
    );
  }, []);

  return (
    <div className="plugin-rules" role="region" aria-label="How to play" tabIndex={0}>
      {typeof parser === 'object' ? (
        <parser.Markdown text={markdown} />
      ) : (
        <p className={parser ? 'unparsed' : 'unparsed waits'}>{markdown}</p>
      )}
    </div>
  );
}
