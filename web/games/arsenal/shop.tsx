import { Dialog, plural, useFlag, useMedia } from '../../ui/index.ts';
import { ShipIcon } from '../battleship/board/art.tsx';
import type { Game, Waters } from '../battleship/fragments.ts';
import { boughtIn, classOf, holdingNext, takeUp } from '../battleship/placing/layout.ts';
import { Placing } from '../battleship/placing/placing.tsx';
import { type Placer, usePlacing } from '../battleship/placing/use-placing.ts';

/** Where the dock has no room for the shop. The style sheet has the same query. */
const smallWindow = matchMedia('(width < 44rem), (height < 45rem)');

export function PlacingWithShop({ game, mine }: { game: Game; mine: Waters }) {
  const placer = usePlacing(game, mine);
  const isSmall = useMedia(smallWindow);
  const { state, layout } = placer;
  if (state.level > 1) {
    return <Placing game={game} placer={placer} headline="Level 2: place again" />;
  }
  const hasBought = boughtIn(state, layout).length > 0;
  const lastStep = hasBought ? undefined : 'Your coins buy more ships. Then press Ready.';
  return (
    <Placing game={game} placer={placer} lastStep={lastStep}>
      {isSmall ? <ShopButton placer={placer} /> : <Shop placer={placer} />}
    </Placing>
  );
}

function ShopButton({ placer }: { placer: Placer }) {
  const [isOpen, open, close] = useFlag();
  return (
    <>
      <button aria-haspopup="dialog" onClick={open}>
        Buy ships
      </button>
      {isOpen && (
        <Dialog title="Shop" onClose={close}>
          <Shop placer={placer} />
          <button className="primary" onClick={close}>
            Done
          </button>
        </Dialog>
      )}
    </>
  );
}

function Shop({ placer: { state, layout, change } }: { placer: Placer }) {
  if (!state.arsenal) return null;
  const { coins, mostExtraShips, outfits } = state.arsenal;
  const bought = boughtIn(state, layout);
  const coinsLeft = bought.reduce((left, ship) => left - (classOf(state, ship)?.price ?? 0), coins);
  const roomLeft = mostExtraShips - bought.length;

  function buy(name: string) {
    const ships = [...layout.ships, { name, cells: [] }];
    change(takeUp(state, { ...layout, ships }, layout.ships.length));
  }
  function sell(name: string) {
    const index = layout.ships.findLastIndex((ship) => ship.name === name);
    change(holdingNext(layout.ships.toSpliced(index, 1), layout.turns));
  }

  return (
    <section className="shop" aria-label="Shop">
      <h2>
        Extra ships{' '}
        <span className="quiet" role="status">
          {plural(coinsLeft, 'coin')} left, room for {roomLeft}
        </span>
      </h2>
      <ul>
        {outfits.map(({ name, hitPoints, ammo, missileCells }) => {
          const { shape, price } = classOf(state, { name }) ?? {};
          const figures = `${hitPoints.toLocaleString('en')} HP, ${ammo} ammo, covers ${missileCells}`;
          return (
            <li key={name}>
              <span className="icon">{shape && <ShipIcon name={name} cells={shape} />}</span>
              <span className="ware">
                <strong>{name}</strong> <small className="quiet">{figures}</small>
              </span>
              {bought.some((ship) => ship.name === name) && (
                <button
                  aria-label={`Sell ${name}`}
                  onClick={() => {
                    sell(name);
                  }}
                >
                  Sell
                </button>
              )}
              {price == null ? (
                <span className="quiet">Locked</span>
              ) : (
                <button
                  aria-label={`Buy ${price}-coin ${name}`}
                  disabled={price > coinsLeft || roomLeft === 0}
                  onClick={() => {
                    buy(name);
                  }}
                >
                  Buy <span className="coin">{price}</span>
                </button>
              )}
            </li>
          );
        })}
      </ul>
    </section>
  );
}
