import { PHONE } from '../../rig/pages.ts';
import { tourOn } from './axe-tours.ts';

tourOn(PHONE);
