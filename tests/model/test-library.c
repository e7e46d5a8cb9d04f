/* The library's rows, and the commands that add, delete and move whole records. */

#include "document/anim-outline.h"
#include "model/anim-commands.h"
#include "model/library/anim-library-list.h"
#include "support/marked.h"
#include "support/sessions.h"

#define CAST                                                                                 \
  "[Character hero]\nPivot=3,4\n[Character orc]\n[hero/walk]\n[hero/jab]\nNext=walk\n[Skin " \
  "hero/red]\nSprite s=s\n[orc/walk]\n[fire]\nNext=hero/jab\n[smoke]"

static AnimId
find (AnimSession *session, const char *name)
{
  const AnimRecord *record = anim_snapshot_find (anim_session_get_snapshot (session), NULL, name);

  g_assert_nonnull (record);
  return record->id;
}

static void
assert_rows (AnimLibraryList *rows, const char *expected)
{
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (rows)); i++)
    {
      g_autoptr (AnimItem) item = g_list_model_get_item (G_LIST_MODEL (rows), i);

      g_string_append_printf (names, "%s%s", i > 0 ? " " : "", anim_item_get_record (item)->name);
    }
  g_assert_cmpstr (names->str, ==, expected);
}

/* As they are saved and exported. */
static void
assert_animations (AnimSession *session, const char *expected)
{
  g_autoptr (GString) names = g_string_new (NULL);
  const AnimRecord *record = NULL;

  while ((record = anim_snapshot_next (anim_session_get_snapshot (session), &anim_animation_kind,
                                       record)))
    g_string_append_printf (names, "%s%s", names->len > 0 ? " " : "", record->name);
  g_assert_cmpstr (names->str, ==, expected);
}

static void
assert_key (AnimSession *session, const char *name, const char *key, const char *expected)
{
  marked_assert_key (marked_find (anim_session_get_snapshot (session), name), key, expected);
}

static void
test_folding_and_searching (void)
{
  g_autoptr (AnimSession) session = sessions_open (CAST);
  g_autoptr (AnimLibraryList) rows = anim_library_list_new (session);
  int changes = 0;

  assert_rows (rows, "hero hero/walk hero/jab hero/red orc orc/walk s fire smoke");
  anim_library_list_fold_all (rows, TRUE);
  assert_rows (rows, "hero orc s");
  anim_library_list_filter (rows, "WALK", FALSE, FALSE);
  assert_rows (rows, "hero hero/walk orc orc/walk");
  g_assert_cmpuint (anim_library_list_find_match (rows), ==, 1);
  anim_library_list_filter (rows, "", FALSE, FALSE);
  anim_session_select (session, find (session, "orc/walk"));
  assert_rows (rows, "hero orc orc/walk s");

  sessions_count (rows, "changed", &changes);
  sessions_set (session, "orc/walk", "Fps", "30");
  g_assert_cmpint (changes, ==, 0);
}

static void
test_characters (void)
{
  g_autoptr (AnimSession) session = sessions_open (CAST);
  g_autoptr (AnimLibraryList) rows = anim_library_list_new (session);
  g_autoptr (GError) error = NULL;

  anim_session_select (session, find (session, "hero"));
  anim_commands_duplicate_record (session);
  g_assert_true (anim_commands_rename (session, find (session, "hero 2"), "elf", NULL));
  assert_rows (
      rows,
      "hero hero/walk hero/jab hero/red elf elf/walk elf/jab elf/red orc orc/walk s fire smoke");
  g_assert_cmpuint (marked_find (anim_session_get_snapshot (session), "elf/jab")->next.id, ==,
                    find (session, "elf/walk"));
  assert_key (session, "fire", "Next", "hero/jab");

  anim_session_select (session, find (session, "elf/walk"));
  anim_commands_duplicate_record (session);
  g_assert_false (anim_commands_rename (session, find (session, "elf/walk 2"), "", &error));
  g_assert_true (anim_commands_rename (session, find (session, "elf/walk 2"), "run", NULL));
  anim_commands_new_animation (session);
  g_assert_cmpuint (anim_session_get_animation (session)->record.character, ==,
                    find (session, "elf"));
  anim_session_undo (session);

  anim_session_select (session, find (session, "hero"));
  anim_commands_delete_record (session);
  assert_rows (rows, "elf elf/walk elf/run elf/jab elf/red orc orc/walk s fire smoke");
  anim_session_undo (session);
  g_assert_cmpuint (marked_find (anim_session_get_snapshot (session), "fire")->next.id, ==,
                    find (session, "hero/jab"));
}

static void
test_moving (void)
{
  static const char *const steps[] = {
    "hero/jab hero/walk orc/walk fire smoke",
    "hero/jab orc/walk 2 orc/walk fire smoke",
    "hero/jab orc/walk orc/walk 2 fire smoke",
    "hero/jab orc/walk fire smoke walk 2",
  };
  g_autoptr (AnimSession) session = sessions_open (CAST);
  AnimProject *project = anim_session_get_project (session);
  AnimId id = find (session, "hero/walk");
  g_autoptr (AnimItem) item = anim_project_dup_item (project, id);

  anim_session_select (session, id);
  for (gsize i = 0; i < G_N_ELEMENTS (steps); i++)
    {
      anim_commands_nudge_records (session, 1);
      assert_animations (session, steps[i]);
      g_assert_true (anim_session_is_selected (session, item));
      g_assert_true (anim_project_is_dirty (project));
    }
  assert_key (session, "hero/jab", "Next", "walk 2");
  assert_key (session, "walk 2", "Pivot", "3,4");

  anim_commands_move_records (session, (AnimSpot){ find (session, "hero") });
  assert_animations (session, "hero/jab hero/walk 2 orc/walk fire smoke");
  assert_key (session, "hero/walk 2", "Pivot", "");

  anim_session_select (session, find (session, "orc"));
  anim_commands_nudge_records (session, -1);
  assert_animations (session, "orc/walk hero/jab hero/walk 2 fire smoke");
  anim_commands_nudge_records (session, -1);
  g_assert_cmpuint (anim_project_count_steps (project), ==, 6);
  for (int i = 0; i < 6; i++)
    anim_session_undo (session);
  assert_animations (session, "hero/walk hero/jab orc/walk fire smoke");
  g_assert_true (anim_item_is_live (item));
}

/* Against a plain list, through additions, deletions and moves. */
static void
test_order_history (void)
{
  g_autoptr (AnimSnapshot) snapshot = anim_snapshot_new ();
  g_autoptr (GArray) expected = g_array_new (FALSE, FALSE, sizeof (AnimId));
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int step = 0; step < 600; step++)
    {
      g_autoptr (AnimDraft) draft = anim_draft_new (snapshot);
      g_autoptr (GArray) ids = g_array_new (FALSE, FALSE, sizeof (AnimId));
      g_autofree char *name = g_strdup_printf ("%d", step);
      int roll = expected->len > 1 ? g_rand_int_range (rand, 0, 5) : 0;
      const AnimRecord *record = NULL;
      guint at = roll < 2 ? 0 : g_rand_int_range (rand, 0, (int) expected->len);
      AnimId id = roll < 2 ? anim_draft_add (draft, anim_record_new (&anim_character_kind, name))
                           : g_array_index (expected, AnimId, at);

      if (roll < 2)
        g_array_append_val (expected, id);
      else
        g_array_remove_index (expected, at);
      if (roll == 2)
        anim_draft_remove (draft, id);
      if (roll > 2)
        {
          at = g_rand_int_range (rand, 0, (int) expected->len + 1);
          anim_draft_move (draft, g_array_append_val (ids, id),
                           at < expected->len ? g_array_index (expected, AnimId, at) : 0);
          g_array_insert_val (expected, at, id);
        }
      anim_snapshot_unref (snapshot);
      snapshot = anim_draft_finish (draft);

      for (guint i = 0; i <= expected->len; i++)
        {
          record = anim_snapshot_next (snapshot, &anim_character_kind, record);
          g_assert_cmpuint (record ? record->id : 0, ==,
                            i < expected->len ? g_array_index (expected, AnimId, i) : 0);
        }
    }
}

static void
test_several (void)
{
  g_autoptr (AnimSession) session = sessions_open (CAST);

  anim_session_select_many (session, (AnimId[]){ find (session, "fire"), find (session, "smoke") },
                            2);
  anim_commands_duplicate_record (session);
  anim_commands_new_character (session);
  assert_animations (session,
                     "hero/walk hero/jab orc/walk fire smoke character/fire 2 character/smoke 2");

  anim_session_select_many (session,
                            (AnimId[]){ find (session, "fire"), find (session, "hero/jab") }, 2);
  anim_commands_delete_record (session);
  assert_animations (session, "hero/walk orc/walk smoke character/fire 2 character/smoke 2");
  g_assert_cmpuint (anim_project_count_steps (anim_session_get_project (session)), ==, 3);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/library/folding-and-searching", test_folding_and_searching);
  g_test_add_func ("/library/characters", test_characters);
  g_test_add_func ("/library/moving", test_moving);
  g_test_add_func ("/library/order-history", test_order_history);
  g_test_add_func ("/library/several", test_several);
  return g_test_run ();
}
