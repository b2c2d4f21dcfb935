import fc from 'fast-check';

// Every run tries the same cases. WARDROOM_TEST_SEED picks others.
fc.configureGlobal({ seed: Number(process.env.WARDROOM_TEST_SEED ?? 1805) });
