import { errorCodes } from '../engine/refusal.ts';
import { describedEnum } from './builder.ts';

describedEnum(
  'ErrorCode',
  'What `extensions.code` holds on an error. A refused action changes nothing.',
  errorCodes,
);
