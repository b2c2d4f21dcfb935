import { useEffect, useState } from 'react';

export type Answer<Data> = { data: Data; error?: never } | { data?: never; error: string };

async function ask<Data>(path: string): Promise<Answer<Data>> {
  try {
    const response = await fetch(`/file/${path}`);
    const body: unknown = await response.json();
    return response.ok ? { data: body as Data } : { error: (body as { message: string }).message };
  } catch {
    return { error: 'The command `wardroom replay` has stopped; start it again.' };
  }
}

/**
 * The last answer, which is stale until that to `path` is here. It asks for one at a time, so
 * scrubbing skips the moves in between.
 */
export function useJson<Data>(path: string): { answer?: Answer<Data>; isStale: boolean } {
  const [last, setLast] = useState<{ path: string; answer: Answer<Data> } | null>(null);
  const [asked, setAsked] = useState(path);
  if (last?.path === asked && asked !== path) setAsked(path);

  useEffect(() => {
    void ask<Data>(asked).then((answer) => {
      setLast({ path: asked, answer });
    });
  }, [asked]);

  return { answer: last?.answer, isStale: last?.path !== path };
}
