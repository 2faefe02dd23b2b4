/** Hands an intent, such as `tap 12`, to Python. */
type Send = (intent: string) => void;
