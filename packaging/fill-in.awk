# Prints a template with each @NAME@ replaced by the environment's CF_NAME, escaped for a place
# between double quotes. What has been filled in is not searched again.

function escaped(text,    special, result) {
  if (text ~ /[\n\r]|[$][{]/) {
    print "pkg-config cannot name a path with a line break or ${ in it: " text >"/dev/stderr"
    exit 1
  }
  special = FILENAME ~ /[.]pc[.]in$/ ? "[\\\\\"#]" : "[\\\\\"$]"
  while (match(text, special)) {
    result = result substr(text, 1, RSTART - 1) "\\" substr(text, RSTART, 1)
    text = substr(text, RSTART + 1)
  }
  return result text
}

{
  count = split($0, parts, "@")
  for (i = 1; i <= count; i++) printf "%s", i % 2 ? parts[i] : escaped(ENVIRON["CF_" parts[i]])
  print ""
}
