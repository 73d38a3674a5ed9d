#!/usr/bin/env bash
# Usage: check_shared_logs.sh PASSLENS_CLI FOLDER
# Checks that every log under the folder opens without a warning, and has the counts that the folder's README gives.
set -euo pipefail
cli=$1
folder=$2

for log in "$folder"/*/*.log.xz; do
    warnings=$("$cli" show "$log" --step last --as diff 2>&1 >/dev/null)
    [[ -z $warnings ]] || { echo "$warnings"; exit 1; }
done

rows=0
while read -r name passes dumps differing; do
    log=$folder/22.3/$name.nir-print.log.xz
    # A shader's first dump has none before it to differ from.
    found=$("$cli" steps "$log" 2>/dev/null | awk -F '\t' 'NR > 1 {
        ++passes; if ($8 != "-") { ++dumps; differing += seen[$7]++ && $4 == "yes" } } END { print passes, dumps, differing }')
    [[ $found == "$passes $dumps $differing" ]] || { echo "$log has $found, not $passes $dumps $differing"; exit 1; }
    rows=$((rows + 1))
done < <(tr -d ',`' <"$folder/README.md" | awk -F '|' '$4 ~ /^ [0-9]+ $/ { print $2, $4, $5, $6 }')
((rows > 0)) || { echo "$folder/README.md gives no counts"; exit 1; }
echo "Every log opens, and $rows have the README's counts"
