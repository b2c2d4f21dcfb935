import { describe, expect } from 'vitest';
import { onBothForms } from '../../rig/runtime.ts';

const LUDO = { mode: 'LUDO' };

onBothForms(({ it, runtimeRig, isCluster }) => {
  describe.each(isCluster ? ['arrive', 'are lost', 'come twice'] : ['arrive'])(
    'notices, when messages %s,',
    (fate) => {
      async function open() {
        const rig = await runtimeRig();
        if (fate === 'are lost') rig.network.loses = () => true;
        if (fate === 'come twice') rig.network.loses = (each) => !rig.network.inFlight.push(each);
        const ada = await rig.botOf(rig.eve, 'Ada');

        /** Gives a way to read the kinds that have come since it was last read. */
        async function listen({ id }) {
          const feed = await rig.notices.watch(id);
          return async () => {
            // Only a lost message waits for the search.
            await rig.time.pass(fate === 'are lost' ? 3000 : 1);
            const kinds = [];
            for (let notice; (notice = feed.poll());) kinds.push(notice.kind);
            return kinds.join(' ');
          };
        }
        return { rig, ada, listen };
      }

      it('tell each step of a challenge once', async () => {
        const { rig, ada, listen } = await open();
        const readers = await Promise.all([rig.ann, ada, rig.bob].map(listen));
        const heard = async () => [await readers[0](), await readers[1](), await readers[2]()];
        const { id: gameId } = await rig.create(rig.ann, { invite: ['Ada'], isPrivate: true });
        expect(await heard()).toEqual(['', 'INVITED', '']);
        await rig.lobby.join(ada, { gameId });
        expect(await heard()).toEqual(['STARTED', 'STARTED', '']);
        await rig.play.leave(ada.id, { gameId });
        expect(await heard()).toEqual(['ENDED', 'ENDED', '']);
        await rig.time.pass(6000);
        expect(await heard()).toEqual(['', '', '']);
      });

      it('tell of a decline that comes at once, and of a withdrawal', async () => {
        const { rig, ada, listen } = await open();
        const anns = await listen(rig.ann);
        const terms = { mode: 'BATTLESHIP', invite: ['Ada'] };
        const { game } = await rig.nodes.at(-1).lobby.create(rig.ann, terms);
        await rig.play.decline(ada.id, { gameId: game.id });
        expect(await anns()).toBe('DECLINED ENDED');

        const { id: gameId } = await rig.create(rig.ann, terms);
        const adas = await listen(ada);
        await rig.play.leave(rig.ann.id, { gameId });
        expect(await adas()).toBe('INVITED ENDED');
      });

      it('repeat only the invitations after a restart, and go on to the end of the others', async () => {
        const { rig, ada, listen } = await open();
        const { id: watched } = await rig.create(ada, { watchOnly: true });
        for (const each of [rig.ann, rig.bob]) await rig.lobby.join(each, { gameId: watched });
        await rig.create(rig.bob, { invite: ['Ada'] });
        await rig.restart();
        const adas = await listen(ada);
        expect(await adas()).toBe('INVITED');
        await rig.play.leave(rig.ann.id, { gameId: watched });
        expect(await adas()).toBe('ENDED');
      });

      it('tell both the start and the end of a game that was over at once', async () => {
        const { rig, listen } = await open();
        const { id: gameId } = await rig.create(rig.ann);
        const anns = await listen(rig.ann);
        await rig.lobby.join(rig.bob, { gameId });
        await rig.play.leave(rig.bob.id, { gameId });
        expect(await anns()).toBe('STARTED ENDED');
      });

      it('say nothing more to someone who has declined or left, nor of old declines to a newcomer', async () => {
        const { rig, ada, listen } = await open();
        const { id: gameId } = await rig.create(rig.ann, { ...LUDO, invite: ['Ada'] });
        await rig.lobby.join(rig.bob, { gameId });
        await rig.play.decline(ada.id, { gameId });
        const [adas, eves] = [await listen(ada), await listen(rig.eve)];
        await rig.lobby.join(rig.eve, { gameId });
        await rig.play.start(rig.ann.id, { gameId });
        await rig.play.leave(rig.bob.id, { gameId });
        expect(await eves()).toBe('STARTED');
        const bobs = await listen(rig.bob);
        await rig.play.leave(rig.ann.id, { gameId });
        expect([await adas(), await bobs(), await eves()]).toEqual(['', '', 'ENDED']);
      });

      it('tell someone who joins a round that is known here already', async () => {
        const { rig, listen } = await open();
        const [anns, bobs] = [await listen(rig.ann), await listen(rig.bob)];
        const territory = { bots: 0, size: 40, speed: 5 };
        const { id: gameId } = await rig.create(rig.ann, { mode: 'TERRITORY', territory });
        expect(await anns()).toBe('STARTED');
        await rig.lobby.join(rig.bob, { gameId });
        expect([await bobs(), await anns()]).toEqual(['STARTED', '']);
      });
    },
  );
});
