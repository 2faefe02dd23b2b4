/** Hands an intent, such as `tap 12`, to Python. */
type Send = (intent: string) => void;

/** The text of snapshot/maker.js, bundled. The build puts it in. */
declare const SNAPSHOT_MAKER: string;
