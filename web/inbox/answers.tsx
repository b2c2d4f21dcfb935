import { Link, useLocation } from 'wouter';
import { pathOf } from '../modes/registry.ts';
import { graphql, inputFor, useAction } from '../server/index.ts';
import { Refusal } from '../ui/index.ts';
import { dismiss, type Offer, refreshInbox } from './inbox.ts';

const Rematch = graphql(`
  mutation Rematch($input: GameInput!) {
    rematch(input: $input) {
      game {
        id
      }
    }
  }
`);

const DeclineInvitation = graphql(`
  mutation DeclineInvitation($input: GameInput!) {
    declineInvitation(input: $input) {
      __typename
    }
  }
`);

/** Offers or accepts the rematch of a finished game, and declines any invitation. */
export function useAnswers() {
  const [, navigate] = useLocation();
  const action = useAction();

  async function rematch(finished: { id: string }) {
    const data = await action.send(Rematch, inputFor(finished));
    if (data) navigate(`/games/${data.rematch.game.id}`);
    return data !== null;
  }

  async function decline(table: { id: string }) {
    await action.send(DeclineInvitation, inputFor(table));
    refreshInbox();
  }

  return { ...action, rematch, decline };
}

/** The settings page, with these names filled in. */
export const invitePath = (mode: string, names: readonly string[]) =>
  `${pathOf(mode)}/new?${new URLSearchParams(names.map((name) => ['invite', name])).toString()}`;

/** For a rematch or a challenge that came to nothing. */
export function OfferAgain({ offer }: { offer: Offer }) {
  const { id, mode, rematchOf, invited } = offer;
  const { rematch, busy, refusal } = useAnswers();
  if (rematchOf === null) {
    const names = invited.map(({ username }) => username);
    return (
      <Link
        href={invitePath(mode, names)}
        className="button"
        onClick={() => {
          dismiss(id);
        }}
      >
        Offer again
      </Link>
    );
  }
  const offerAgain = async () => {
    if (await rematch({ id: rematchOf })) dismiss(id);
  };
  return (
    <>
      <button disabled={busy} onClick={() => void offerAgain()}>
        Offer again
      </button>
      <Refusal message={refusal} />
    </>
  );
}
