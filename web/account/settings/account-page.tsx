import { type ReactNode, useState } from 'react';
import { useQuery } from 'urql';
import { Link } from 'wouter';
import { DeleteBot } from '../../bots/delete-bot.tsx';
import { useNotices } from '../../inbox/notices.ts';
import { ErrorPage, Loading, Panel } from '../../page/notices.tsx';
import { Page } from '../../page/page.tsx';
import { type Account, account, AccountFields, graphql, messageOf } from '../../server/index.ts';
import { useObservable } from '../../state.ts';
import { Refusal } from '../../ui/index.ts';
import { AccountName } from '../account-name.tsx';
import { UnblockButton } from '../block.tsx';
import '../profile.css';
import { ChangePassword } from './change-password.tsx';
import { DeleteAccount, SignOutEverywhere } from './leaving.tsx';

const BotsAndBlocks = graphql(
  `
    query BotsAndBlocks {
      me {
        bots {
          ...AccountFields
        }
        blocked {
          ...AccountFields
        }
      }
    }
  `,
  [AccountFields],
);

interface ListProps {
  title: string;
  empty: ReactNode;
  accounts: readonly Account[];
  buttonFor: (account: Account) => ReactNode;
}

const AccountList = ({ title, empty, accounts, buttonFor }: ListProps) => (
  <section className="card" aria-label={title}>
    <h2>{title}</h2>
    {accounts.length === 0 ? (
      <p className="quiet">{empty}</p>
    ) : (
      <ul className="account-list">
        {accounts.map((each) => (
          <li key={each.id}>
            <AccountName account={each} />
            {buttonFor(each)}
          </li>
        ))}
      </ul>
    )}
  </section>
);

function Lists() {
  const [{ data, error }, refresh] = useQuery({ query: BotsAndBlocks });
  // Blocking the host of an invitation that shows on this page declines it.
  useNotices(() => {
    refresh();
  });
  if (!data?.me) return <Refusal message={error ? messageOf(error) : null} />;
  return (
    <>
      <AccountList
        title="Your bots"
        empty={
          <>
            You have none. <Link href="/bots">Make a bot</Link>
          </>
        }
        accounts={data.me.bots}
        buttonFor={(bot) => <DeleteBot bot={bot} label="Delete" onDeleted={refresh} />}
      />
      <AccountList
        title="Blocked accounts"
        empty="None. You can block someone from their invitation, or on their page."
        accounts={data.me.blocked}
        buttonFor={({ id }) => <UnblockButton id={id} onUnblocked={refresh} />}
      />
    </>
  );
}

const SignedOut = ({ title }: { title: string }) => (
  <Panel title={title}>
    <p className="quiet">Sign in to look after your account.</p>
    <Link href="/sign-in" state={{ from: '/account' }} className="button primary">
      Sign in
    </Link>
  </Panel>
);

export default function AccountPage() {
  const me = useObservable(account);
  const [ending, setEnding] = useState<'deleted' | 'signed out' | null>(null);
  if (me === undefined) return <Loading />;
  if (me === null && ending === 'deleted') {
    return <ErrorPage title="Your account is deleted">You can still play as a guest.</ErrorPage>;
  }
  if (me === null) return <SignedOut title={ending ? 'Signed out everywhere' : 'Your account'} />;
  const end = (how: typeof ending) => () => {
    setEnding(how);
  };
  return (
    <Page title="Your account">
      <div className="column account-page" key={me.id}>
        <h1>Your account</h1>
        <div className="column">
          {me.kind === 'REGISTERED' ? (
            <>
              <ChangePassword username={me.username} />
              <SignOutEverywhere onDone={end('signed out')} />
            </>
          ) : (
            <section className="card">
              <h2>You are a guest</h2>
              <p className="quiet">
                Only this browser knows you. A password keeps your name, and lets others challenge
                you by it.
              </p>
              <Link href="/register" state={{ from: '/account' }} className="button primary">
                Register
              </Link>
            </section>
          )}
        </div>
        <div className="column">
          <Lists />
          <DeleteAccount me={me} onDone={end('deleted')} />
        </div>
      </div>
    </Page>
  );
}
