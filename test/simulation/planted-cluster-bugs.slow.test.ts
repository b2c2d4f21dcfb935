import { catchEach } from './catch-bugs.ts';
import { SEVERAL } from './forms.ts';
import { PLANTED_CLUSTER_BUGS } from './planted-bugs.ts';

catchEach(SEVERAL, PLANTED_CLUSTER_BUGS);
