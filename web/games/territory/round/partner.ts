import { useEffect, useState } from 'react';
import { type Client, useClient } from 'urql';
import { SignInAsGuest } from '../../../account/guest.tsx';
import { JoinGame } from '../../../play/seating.ts';
import { codeOf, messageOf, openSocket, token } from '../../../server/index.ts';
import { Persisted, useObservable } from '../../../state.ts';
import type { Game } from '../fragments.ts';

/** The second person at this keyboard: a guest of their own, and the round that they are in. */
interface Partner {
  readonly name: string;
  readonly token: string;
  readonly gameId: string;
}

/** Kept as the player's own token is, so that a reload or a new tab keeps the screen split. */
export const partner = new Persisted<Partner | null>('wardroom.partner', null);

token.listen(() => {
  if (token.get() === null) partner.set(null);
});

type PartnerSeat = { client: Client; seat: number } | { refusal: string } | null;

/** The token is kept for longer than the server may keep its guest. */
async function signInAgain(client: Client, before: Partner): Promise<void> {
  const { data } = await client.mutation(SignInAsGuest, { username: before.name });
  if (data) partner.set({ ...before, token: data.signInAsGuest.token });
}

/** Seats the partner beside the player, in their round and in its rematch. */
export function usePartner({ id, code, rematchOf, me }: Game): PartnerSeat {
  const own = useClient();
  const known = useObservable(partner);
  const isHere = known && [id, rematchOf].includes(known.gameId) && me?.hasLeft === false;
  const bearer = isHere ? known.token : null;
  const [seated, setSeated] = useState<PartnerSeat>(null);

  useEffect(() => {
    if (bearer === null || code === null) return;
    const { client, close } = openSocket(bearer);
    const joining = client.mutation(JoinGame, { input: { code } }).subscribe(({ data, error }) => {
      const seat = data?.joinGame.game.me?.seat;
      const before = partner.get();
      if (error) setSeated({ refusal: messageOf(error) });
      if (before && codeOf(error) === 'UNAUTHENTICATED') void signInAgain(own, before);
      if (seat === undefined || !before) return;
      partner.set({ ...before, gameId: id });
      setSeated({ client, seat });
    });
    return () => {
      joining.unsubscribe();
      close();
    };
  }, [bearer, code, id, own]);

  return bearer === null ? null : seated;
}
