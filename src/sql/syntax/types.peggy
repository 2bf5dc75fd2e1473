Type
  = head:BaseType tail:(@Nullability @CollectionKind)* last:Nullability {
      const type = tail.reduce((element, [nullability, kind]) => ({ kind, element: { ...element, ...nullability } }), head);
      return { ...type, ...last };
    }

// The type of a cast cannot be NOT NULL.
CastType
  = "INTERVAL" qualifier:IntervalQualifier {
      const unit = qualifier.to ?? qualifier.from;
      return { kind: ["YEAR", "QUARTER", "MONTH"].includes(unit) ? "INTERVAL_YEAR_MONTH" : "INTERVAL_DAY_TIME", unit };
    }
  / head:BaseType tail:CollectionKind* { return tail.reduce((element, kind) => ({ kind, element }), head); }

Nullability = "NOT NULL" { return { notNull: true }; } / "NULL"? { return {}; }

CollectionKind = ("ARRAY" / "MULTISET") { return words(); }

BaseType
  = ("BOOLEAN" / "TINYINT" / "SMALLINT" / "INT" / "BIGINT" / "FLOAT" / "DATE" / "STRING" / "BYTES") { return { kind: words() }; }
  / "INTEGER" { return { kind: "INT" }; }
  / "DOUBLE" "PRECISION"? { return { kind: "DOUBLE" }; }
  / ("DECIMAL" / "DEC" / "NUMERIC") digits:("(" @Count|1..2, ","| ")")? { return decimalType(digits?.[0], digits?.[1]); }
  / ("VARCHAR" / "CHAR VARYING" / "CHARACTER VARYING") size:Precision? { return sizedType("STRING", false, size); }
  / ("CHAR" / "CHARACTER") size:Precision? { return sizedType("STRING", true, size); }
  / ("VARBINARY" / "BINARY VARYING") size:Precision? { return sizedType("BYTES", false, size); }
  / "BINARY" size:Precision? { return sizedType("BYTES", true, size); }
  // Flink 2.2 keeps no fraction of a second, whatever the precision.
  / "TIME" Precision? "WITHOUT TIME ZONE"? { return { kind: "TIME", precision: 0 }; }
  / "TIMESTAMP" digits:Precision? !"WITH (" "WITH LOCAL TIME ZONE" { return timestampType("TIMESTAMP_LTZ", digits); }
  / "TIMESTAMP" digits:Precision? "WITHOUT TIME ZONE"? { return timestampType("TIMESTAMP", digits); }
  / "TIMESTAMP_LTZ" digits:Precision? { return timestampType("TIMESTAMP_LTZ", digits); }
  / kind:CollectionKind "<" element:Type ">" { return { kind, element }; }
  / "MAP" "<" key:Type "," value:Type ">" { return { kind: "MAP", key, value }; }
  / "ROW" fields:("<" @Field|1.., ","| ">" / "(" @Field|1.., ","| ")" / "<>" { return []; }) { return rowType(fields); }

Field = name:Identifier type:Type "<string>"? { return { name, type }; }

IntervalQualifier
  = from:Year digits:Precision? to:("TO" @Month)? { return node({ from, to, precision: intervalPrecision(digits, 1) }); }
  / from:(Month / Quarter / Week) digits:Precision? { return node({ from, precision: intervalPrecision(digits, 1) }); }
  / from:Second digits:("(" @Count|1..2, ","| ")")? {
      return node({ from, precision: intervalPrecision(digits?.[0], 1), fraction: intervalPrecision(digits?.[1], 0) });
    }
  / from:Day digits:Precision? end:("TO" @(ToHour / ToMinute / ToSecond))? { return node({ from, precision: intervalPrecision(digits, 1), ...end }); }
  / from:Hour digits:Precision? end:("TO" @(ToMinute / ToSecond))? { return node({ from, precision: intervalPrecision(digits, 1), ...end }); }
  / from:Minute digits:Precision? end:("TO" @ToSecond)? { return node({ from, precision: intervalPrecision(digits, 1), ...end }); }

ToHour = to:Hour { return { to }; }
ToMinute = to:Minute { return { to }; }
ToSecond = to:Second digits:Precision? { return { to, fraction: intervalPrecision(digits, 0) }; }

Year = ("YEAR" / "YEARS") { return "YEAR"; }
Quarter = ("QUARTER" / "QUARTERS") { return "QUARTER"; }
Month = ("MONTH" / "MONTHS") { return "MONTH"; }
Week = ("WEEK" / "WEEKS") { return "WEEK"; }
Day = ("DAY" / "DAYS") { return "DAY"; }
Hour = ("HOUR" / "HOURS") { return "HOUR"; }
Minute = ("MINUTE" / "MINUTES") { return "MINUTE"; }
Second = ("SECOND" / "SECONDS") { return "SECOND"; }
