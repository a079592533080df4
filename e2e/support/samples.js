// The frozen samples of the saves and of the export file.

import { readdirSync, readFileSync } from "node:fs";

const SAMPLES = new URL("../../saves/samples/", import.meta.url);

export const sample = (file) => readFileSync(new URL(file, SAMPLES), "utf8");

/** Every key that the current build saves under, after "eight-queens/". */
export const sampledKeys = () =>
  readdirSync(new URL("v1", SAMPLES)).map((file) => file.split(".")[0]);
