import type { ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { AccountName } from '../account/account-name.tsx';
import { BlockButton } from '../account/block.tsx';
import { modeOf } from '../modes/registry.ts';
import { JoinGame, LeaveGame } from '../play/seating.ts';
import { inputFor, useAction } from '../server/index.ts';
import { formatDuration, Names, Refusal } from '../ui/index.ts';
import { OfferAgain, useAnswers } from './answers.tsx';
import { dismiss, type InboxGame, type Offer, refreshInbox } from './inbox.ts';
import type { Entry } from './use-entries.ts';

interface Props {
  text: ReactNode;
  detail?: ReactNode;
  isUrgent?: boolean;
  refusal?: string | null;
  children: ReactNode;
}

const Card = ({ text, detail, isUrgent, refusal = null, children }: Props) => (
  <li className={isUrgent ? 'notice urgent' : 'notice'}>
    <div>
      <strong>{text}</strong> {detail && <span className="quiet">{detail}</span>}
    </div>
    <div className="row">{children}</div>
    <Refusal message={refusal} />
  </li>
);

const Dismiss = ({ id }: { id: string }) => (
  <button
    onClick={() => {
      dismiss(id);
    }}
  >
    Dismiss
  </button>
);

function Running({ game, isDue }: { game: InboxGame; isDue: boolean }) {
  const { title, isDropIn } = modeOf(game);
  const others = game.players.filter(({ seat }) => seat !== game.me?.seat);
  const detail = !isDropIn && others.length > 0 && (
    <>
      {game.me ? 'Against' : 'Between'} <Names of={others} />.
    </>
  );
  return (
    <Card
      text={isDue ? `Your turn in ${title}.` : `Your game of ${title} has started.`}
      detail={detail}
      isUrgent
    >
      <Link href={`/games/${game.id}`} className="button primary">
        Go to the game
      </Link>
      {!isDue && <Dismiss id={game.id} />}
    </Card>
  );
}

function Invitation({ game }: { game: InboxGame }) {
  const [, navigate] = useLocation();
  const { send, decline, busy, refusal } = useAnswers();
  const { id, host, rematchOf, turnSeconds, isSandbox } = game;

  async function accept() {
    if (await send(JoinGame, inputFor(game))) navigate(`/games/${id}`);
    refreshInbox();
  }

  const text = (
    <>
      <AccountName account={host} /> {rematchOf === null ? 'invites you to' : 'offers a rematch of'}{' '}
      <Link href={`/games/${id}`}>{modeOf(game).title}</Link>.
    </>
  );
  const terms = [isSandbox && 'Sandbox.', turnSeconds && `${formatDuration(turnSeconds)} a turn.`];
  return (
    <Card text={text} detail={terms.filter(Boolean).join(' ')} refusal={refusal} isUrgent>
      <button className="primary" disabled={busy} onClick={() => void accept()}>
        Accept
      </button>
      <button disabled={busy} onClick={() => void decline(game)}>
        Decline
      </button>
      <BlockButton account={host} onBlocked={refreshInbox} />
    </Card>
  );
}

const nameOf = (offer: Offer) =>
  `${offer.rematchOf === null ? 'game' : 'rematch'} of ${modeOf(offer).title}`;

function Sent({ offer }: { offer: Offer }) {
  const { send, busy, refusal } = useAction();

  async function withdraw() {
    // If the game has started meanwhile, this is refused and does not resign it.
    await send(LeaveGame, inputFor(offer, { expectedVersion: offer.version }));
    refreshInbox();
  }

  const text = (
    <>
      You have invited <Names of={offer.invited} /> to a{' '}
      <Link href={`/games/${offer.id}`}>{nameOf(offer)}</Link>.
    </>
  );
  return (
    <Card text={text} refusal={refusal}>
      <button disabled={busy} onClick={() => void withdraw()}>
        Withdraw
      </button>
    </Card>
  );
}

function Declined({ offer }: { offer: Offer }) {
  const text = (
    <>
      <Names of={offer.invited} /> declined your {nameOf(offer)}.
    </>
  );
  return (
    <Card text={text}>
      <OfferAgain offer={offer} />
      <Dismiss id={offer.id} />
    </Card>
  );
}

function EntryCard({ entry: { kind, game } }: { entry: Entry }) {
  switch (kind) {
    case 'turn':
    case 'started':
      return <Running game={game} isDue={kind === 'turn'} />;
    case 'invitation':
      return <Invitation game={game} />;
    case 'sent':
      return <Sent offer={game} />;
    case 'declined':
      return <Declined offer={game} />;
  }
}

export const Cards = ({ entries }: { entries: readonly Entry[] }) => (
  <ul className="notices">
    {entries.map((entry) => (
      <EntryCard key={`${entry.kind} ${entry.game.id}`} entry={entry} />
    ))}
  </ul>
);
