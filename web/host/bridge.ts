// The C++ interface, as Embind describes it. web/session/boundary.h says what each field means.

import type * as Bound from "connect-four:ui";

/** Embind types a string as all that it would accept for one, even where it gives a string back. */
type Given<T> = T extends ArrayBuffer | ArrayBufferView
  ? never
  : T extends object
    ? { [Name in keyof T]: Given<T[Name]> }
    : T;

export type Update = Given<Bound.Update>;
export type DiagramReport = Given<Bound.DiagramReport>;
export type MirrorNode = Given<Bound.MirrorNode>;
export type StoredRecord = Given<Bound.StoredRecord>;
export type HistoryStep = Given<Bound.HistoryStep>;
export type Channel = Given<Bound.Channel>;
export type Letter = Given<Bound.Letter>;
export type OnlineWork = Given<Bound.OnlineWork>;
export type { Environment, MainModule as Ui, Tone } from "connect-four:ui";

/** Gives the interface one input, carries out the update that follows, and returns what the input did. */
export type Act = <Result>(input: (ui: Bound.MainModule) => Result) => Result;

/** Text from outside is truncated to this, which is past any limit that the interface has. */
export const maxLength = 65_536;
export const truncate = (text: string) => text.slice(0, maxLength);
