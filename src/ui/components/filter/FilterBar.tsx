import { range } from "d3";
import { Search, SlidersHorizontal } from "lucide-react";
import { type ChangeEvent, type KeyboardEvent, type ReactElement, useEffect, useId, useRef, useState } from "react";
import { parseTime } from "../../../explain/time-input.ts";
import { journeyWords } from "../../messages/journey-words.ts";
import { usePage } from "../../page/page.ts";
import { isHeld } from "../../store/selectors.ts";
import { IconButton } from "../IconButton.tsx";
import "./filter.css";
import { type Clock, clockOf, type Filter, NO_FILTER } from "./filter.ts";
import { type Filtering, type Place, setFilter, useFilter } from "./use-filter.ts";

const words = journeyWords.filter;

/** Opens a table's bar. Closing that clears the filter, so no row is ever hidden by one that cannot be seen. */
export function FilterButton({ place }: { place: Place }): ReactElement | null {
  const isOpen = useFilter(place) !== undefined;
  if (usePage(isHeld)) return null;
  return (
    <IconButton
      icon={Search}
      label={words[place]}
      aria-pressed={isOpen}
      data-filter={place}
      onClick={() => setFilter(place, isOpen ? undefined : NO_FILTER)}
    />
  );
}

const buttonOf = (place: Place): HTMLElement | null => document.querySelector(`[data-filter="${place}"]`);

interface Field {
  value: string;
  onChange(event: ChangeEvent<HTMLInputElement | HTMLSelectElement>): void;
}

export function FilterBar({ filtering }: { filtering: Filtering }): ReactElement {
  const { place, facets, filter, rows, fates = [], isSearching } = filtering;
  const [wantsMore, setWantsMore] = useState(false);
  const usesMore = [filter.key, filter.partition, filter.from, filter.before].some(Boolean);
  const showsMore = wantsMore || usesMore;
  const searchRef = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (document.activeElement === buttonOf(place)) searchRef.current!.focus();
  }, [place]);

  const field = (name: keyof Filter): Field => ({
    value: filter[name],
    onChange: ({ target }) => setFilter(place, { ...filter, [name]: target.value }),
  });
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== "Escape") return;
    event.stopPropagation();
    setFilter(place, undefined);
    buttonOf(place)?.focus();
  }
  function toggleMore(): void {
    setWantsMore(!showsMore);
    if (usesMore) setFilter(place, { ...NO_FILTER, text: filter.text, fate: filter.fate });
  }
  // An edit may have taken the chosen fate from every row, which is worth seeing.
  const options =
    filter.fate && !fates.some(([fate]) => fate === filter.fate) ? [...fates, [filter.fate, 0] as const] : fates;
  return (
    <>
      <div className="filter-bar" role="search" aria-label={words[place]} onKeyDown={onKeyDown}>
        <div>
          <input
            ref={searchRef}
            type="search"
            aria-label={words.search}
            placeholder={words.search}
            {...field("text")}
          />
          {facets.fatesOf && (
            <select aria-label={words.fate} {...field("fate")}>
              <option value="">{words.anyFate}</option>
              {options.map(([fate, count]) => (
                <option key={fate} value={fate}>
                  {words.withCount(fate, count)}
                </option>
              ))}
            </select>
          )}
          <span role="status">{isSearching ? words.searching : rows && words.shown(rows.length, facets.count)}</span>
          {(facets.keys || facets.partitions || facets.clocks.length > 0) && (
            <IconButton icon={SlidersHorizontal} label={words.more} aria-pressed={showsMore} onClick={toggleMore} />
          )}
        </div>
        {showsMore && <MoreFields filtering={filtering} field={field} />}
      </div>
      {rows?.length === 0 && !isSearching && (
        <p className="empty">
          {words.none}{" "}
          <button className="link" onClick={() => setFilter(place, NO_FILTER)}>
            {words.clear}
          </button>
        </p>
      )}
    </>
  );
}

function MoreFields({ filtering, field }: { filtering: Filtering; field(name: keyof Filter): Field }): ReactElement {
  const { facets, filter } = filtering;
  const { keys, partitions, clocks } = facets;
  const hintsId = useId();
  const clock = clockOf(facets, filter);
  const names =
    partitions?.kind === "subtask"
      ? { label: words.subtask, any: words.anySubtask, one: words.oneSubtask }
      : { label: words.partition, any: words.anyPartition, one: words.onePartition };
  return (
    <>
      <div>
        {keys && <input type="text" aria-label={words.key} placeholder={words.key} list={hintsId} {...field("key")} />}
        <datalist id={hintsId}>
          {keys?.hints.map((key) => (
            <option key={key} value={key} />
          ))}
        </datalist>
        {partitions && (
          <select aria-label={names.label} {...field("partition")}>
            <option value="">{names.any}</option>
            {range(partitions.count).map((partition) => (
              <option key={partition} value={partition}>
                {names.one(partition)}
              </option>
            ))}
          </select>
        )}
        {clock && (
          <select aria-label={words.clock} {...field("clock")} value={clock.id}>
            {clocks.map(({ id }) => (
              <option key={id} value={id}>
                {words.clocks[id]}
              </option>
            ))}
          </select>
        )}
      </div>
      {clock && <TimeFields clock={clock} from={field("from")} before={field("before")} />}
    </>
  );
}

function TimeFields({ clock, ...fields }: { clock: Clock; from: Field; before: Field }): ReactElement {
  const problemId = useId();
  const isWrong = ({ value }: Field): boolean => value.trim() !== "" && parseTime(clock.style, value) === undefined;
  const example = clock.style.show(Math.floor(clock.example / 1000) * 1000);
  return (
    <>
      <div>
        {(["from", "before"] as const).map((name) => (
          <input
            key={name}
            type="text"
            aria-label={words[name]}
            placeholder={name === "from" ? `${words.from} ${example}` : words.before}
            aria-invalid={isWrong(fields[name])}
            aria-describedby={problemId}
            {...fields[name]}
          />
        ))}
      </div>
      <p id={problemId}>{Object.values(fields).some(isWrong) && words.notATime(example)}</p>
    </>
  );
}
