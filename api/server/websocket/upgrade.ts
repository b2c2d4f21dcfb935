import { IncomingMessage } from 'node:http';

/**
 * Node hands every request with an `Upgrade` header to the upgrade listener. Clients that offer
 * HTTP/2 that way, as `curl --http2` does, must get an ordinary answer instead.
 */
export class OnlyWebSocketUpgrades extends IncomingMessage {
  declare private offersUpgrade: boolean | null;

  get upgrade(): boolean {
    return this.offersUpgrade === true && this.headers.upgrade?.toLowerCase() === 'websocket';
  }

  set upgrade(offered: boolean | null) {
    this.offersUpgrade = offered;
  }
}
