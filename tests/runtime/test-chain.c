#include <glib.h>

#include "runtime/anim-chain.h"

#define CEL INT64_C (10)
#define MAX_LINKS 16

static const int32_t letters[] = { 'a', 'b', 'c', 'd', 'e', 'f', 'g' };

/* Plays @count letters from @first, @passes times. */
static AnimDefinition
spell (char first, int count, int passes)
{
  return (AnimDefinition){ .n_cels = count,
                           .frames = &letters[first - 'a'],
                           .cel_duration = CEL,
                           .mode = ANIM_MODE_LOOP,
                           .end = count,
                           .loop_end = count,
                           .loop_count = passes };
}

static AnimChain
build (const AnimDefinition *first, AnimLink *links)
{
  AnimChain chain = anim_chain_build (first, links);

  g_assert_cmpint (anim_chain_capacity (first), <=, MAX_LINKS);
  g_assert_cmpint (anim_chain_capacity (first), >=, chain.n_links);
  return chain;
}

/* @expected has a letter for each step from @from: a capital while the last cel is held. */
static void
assert_shows (const AnimChain *chain, AnimTime from, const char *expected)
{
  g_autoptr (GString) shown = g_string_new (NULL);

  for (AnimTime time = from * CEL; expected[shown->len] != '\0'; time += CEL)
    {
      AnimSample sample = anim_chain_seek (chain, time, 0);

      g_assert_cmpint (anim_chain_seek (chain, time + CEL - 1, 0).frame, ==, sample.frame);
      if (!sample.held && sample.definition->mode != ANIM_MODE_PARAMETERIZED)
        g_assert_cmpint (sample.start, ==, time);
      g_string_append_c (shown,
                         sample.held ? g_ascii_toupper ((char) sample.frame) : (char) sample.frame);
    }
  g_assert_cmpstr (shown->str, ==, expected);
}

static void
test_next (void)
{
  AnimDefinition first = spell ('a', 2, 2), second = spell ('c', 3, 1);
  AnimLink links[MAX_LINKS];
  AnimChain chain;

  first.next = &second;
  chain = build (&first, links);
  assert_shows (&chain, 0, "ababcdeEE");
  g_assert_cmpint (chain.end, ==, 7 * CEL);
  g_assert_cmpint (chain.cycle, ==, -1);
  g_assert_cmpint (anim_chain_find_turn (&chain, 4 * CEL - 1).start, ==, 0);
  g_assert_cmpint (anim_chain_find_turn (&chain, 4 * CEL).start, ==, 4 * CEL);
  g_assert_cmpint (anim_chain_seek (&chain, -1, 0).frame, ==, 'a');
  g_assert_cmpint (anim_chain_seek (&chain, G_MAXINT64, 0).frame, ==, 'e');
}

static void
test_cycles (void)
{
  AnimDefinition lead = spell ('a', 1, 1), first = spell ('b', 2, 1), second = spell ('d', 1, 2);
  AnimLink links[MAX_LINKS];
  AnimChain chain;

  lead.next = second.next = &first;
  first.next = &second;
  chain = build (&lead, links);
  g_assert_cmpint (chain.cycle, ==, 1);
  assert_shows (&chain, 0, "abcddbcddbc");
  assert_shows (&chain, 1 + 4 * INT64_C (1000000000000), "bcddbc");

  first.next = &first;
  chain = build (&first, links);
  assert_shows (&chain, 0, "bcbcbc");
}

static void
test_release (void)
{
  AnimDefinition first = spell ('a', 3, -1), second = spell ('d', 2, -1), third = spell ('f', 1, 1);
  AnimLink links[MAX_LINKS];
  AnimChain chain;

  first.loop_end = 2;
  first.next = &second;
  second.next = &third;
  chain = build (&first, links);
  assert_shows (&chain, 0, "ababab");
  g_assert_cmpint (chain.end, ==, ANIM_FOREVER);

  chain = anim_chain_release (&chain, 2 * CEL, links);
  assert_shows (&chain, 0, "ababcdededed");
  chain = anim_chain_release (&chain, 7 * CEL, links);
  assert_shows (&chain, 5, "dedefFF");
}

static void
test_release_lasts_one_turn (void)
{
  AnimDefinition first = spell ('a', 2, 3), second = spell ('c', 1, 1);
  AnimLink links[MAX_LINKS], more[MAX_LINKS];
  AnimChain chain, released;

  first.next = &second;
  second.next = &first;
  chain = build (&first, links);
  released = anim_chain_release (&chain, 8 * CEL, more);
  g_assert_cmpint (released.n_links, <=, anim_chain_capacity (&first));
  assert_shows (&released, 7, "abcabababcabababc");
  assert_shows (&chain, 7, "abababc");
}

static void
test_parameterized (void)
{
  AnimDefinition aim = spell ('a', 3, -1), fire = spell ('d', 2, 1);
  AnimLink links[MAX_LINKS];
  AnimChain chain;

  aim.mode = ANIM_MODE_PARAMETERIZED;
  aim.next = &fire;
  fire.next = &aim;
  chain = build (&aim, links);
  g_assert_cmpint (anim_chain_seek (&chain, ANIM_FOREVER - 1, 1).frame, ==, 'c');
  chain = anim_chain_release (&chain, 3 * CEL, links);
  assert_shows (&chain, 0, "aaadeaaaaaaa");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/chain/next", test_next);
  g_test_add_func ("/chain/cycles", test_cycles);
  g_test_add_func ("/chain/release", test_release);
  g_test_add_func ("/chain/release-lasts-one-turn", test_release_lasts_one_turn);
  g_test_add_func ("/chain/parameterized", test_parameterized);
  return g_test_run ();
}
