"""Our own pseudo-code, under Weka's method names. A line is named `block.line`."""

from apriori_trace.mining.prepare import Setup

# Per block, its lines. A name before the bar is what a scene lights.
BLOCKS = {
    "build": """
          |buildAssociations(data):
   columns|  if -R: removeMissingColumns()
     setup|  if -A: check -T, find the class
    checks|  getCapabilities().test(data)
     class|  if -A: divide(data)
   support|  m_minSupport = first support
          |  repeat:
      find|    m_Ls = findLargeItemSets()
     rules|    rules = {rule_method}()
      rank|    sort, keep the best numRules
     lower|    lower m_minSupport; m_cycles += 1
     again|  until enough rules, or too low
          |  m_minSupport += delta
    """,
    "find": """
          |findLargeItemSets():
    bounds|  necSupport = m_minSupport as rows
singletons|  kSets = singletons()
          |  loop:
     count|    upDateCounters(kSets)
    delete|    kSets = deleteItemSets(kSets)
          |    if kSets is empty: return m_Ls
      keep|    add kSets to m_Ls
     merge|    kSets = mergeAllItemSets(kSets)
     prune|    kSets = pruneItemSets(kSets)
    """,
    "count": """
          |upDateCounters(kSets):
      rows|  for row in data:
          |    for set in kSets:
      test|      if set.containedBy(row):
        up|        set.m_counter += 1
          |containedBy(row):
          |  for slot in m_items, unless -1:
   missing|    if row has none: return false
 different|    if row differs: return false
          |  return true
    """,
    "delete": """
          |deleteItemSets(kSets):
      each|  for set in kSets:
      rare|    if counter < necSupport: drop
  frequent|    elif counter > necMaxSupport: drop
      keep|    else: keep
    """,
    "merge": """
              |mergeAllItemSets(sets):
         outer|  for i in sets:
         inner|    for j in sets after i:
   other_class|      if class differs: next j
        prefix|      if prefix differs: break out
same_attribute|      if same last attribute: next j
          join|      add the union of i and j
    """,
    "prune": """
          |pruneItemSets(kSets):
          |  table = getHashtable(last L)
          |  for set in kSets:
    lookup|    for subset, one item short:
      drop|      if not in table: drop set
      keep|    if none was missing: keep set
    """,
    "quickly": """
          |findRulesQuickly():
      each|  for set in m_Ls, from L2:
          |    consequents = its single items
          |    while a premise is left:
     score|      for each: work out confidence
      fail|        if below minMetric: drop
      pass|        else: keep the rule
          |      merge the consequents kept
    """,
    "brute": """
          |findRulesBruteForce():
      each|  for set in m_Ls, from L2:
          |    for every split of set:
     score|      work out the metric
      fail|      if below minMetric: drop
      test|      elif not significant: drop
      pass|      else: keep the rule
    """,
    "car": """
          |findCarRulesQuickly():
      each|  for set in m_Ls, from L1:
     score|    m_ruleSupCounter / m_counter
      fail|    if below minMetric: drop
      pass|    else: keep items ⇒ class label
    """,
}


def block_of(setup: Setup, line: str) -> list[tuple[str, bool]]:
    """The block that holds a line, with that line lit, less what cannot happen in this run."""
    block, _, lit = line.partition(".")
    unused = {
        "other_class": not setup.options.car,
        "frequent": not setup.edition.upper_bound_deletes_itemsets,
        "test": block == "brute" and setup.significance_level is None,
    }
    source = BLOCKS[block].format(rule_method=setup.rule_method)
    if setup.options.car:
        source = source.replace("findLargeItemSets", "findLargeCarItemSets")
    named = (text.split("|") for text in source.strip().splitlines())
    return [(code, name.strip() == lit) for name, code in named if not unused.get(name.strip())]
