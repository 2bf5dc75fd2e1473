import type { JobDescription } from "./job.ts";

/**
 * The names under which a savepoint holds the operators' state. An operator without a uid is identified by its position
 * in a traversal from the sources, and by the names of its inputs. Flink also counts the operators that are chained to
 * it.
 */
export function operatorIdentities({ operators, edges }: JobDescription, countsChains = false): string[] {
  const identities: string[] = [];
  const inputsOf = (id: number): number[] => edges.filter(({ to }) => to === id).map(({ from }) => from);
  const waiting = new Set(operators.filter(({ source }) => source).map(({ id }) => id));
  const seen = new Set(waiting);
  let turn = 0;
  for (const id of waiting) {
    waiting.delete(id);
    const { uid } = operators[id]!;
    const inputs = inputsOf(id).map((input) => identities[input]);
    // The operator is visited again once its last input has been named.
    if (uid === undefined && inputs.includes(undefined)) {
      seen.delete(id);
      continue;
    }
    const outputs = edges.filter(({ from }) => from === id);
    const chains = countsChains ? outputs.filter(({ chained }) => chained).length : 0;
    identities[id] = uid === undefined ? digest(JSON.stringify([turn, chains, inputs])) : `uid ${uid}`;
    turn++;
    for (const { to } of outputs) if (!seen.has(to)) waiting.add(to);
    for (const { to } of outputs) seen.add(to);
  }
  return identities;
}

/** Hashes a name. Otherwise a name would double in length wherever two branches meet again. */
function digest(text: string): string {
  let hash = 0n;
  for (const character of text) hash = BigInt.asUintN(64, (hash ^ BigInt(character.codePointAt(0)!)) * 0x100000001b3n);
  return hash.toString(36);
}
