#include "document/anim-outline.h"
#include "model/anim-item.h"
#include "support/marked.h"
#include "support/project-text.h"
#include "support/sessions.h"

#define LINES "[a]\nNext=b\n[b]\nFrames=4;5;6\n[c]\nMirror=x"

static char *
save (AnimProject *project)
{
  return project_text_format (anim_project_get_snapshot (project));
}

/* Keeps a copy of the list from nothing but its signal, as a list view does. */
static void
copy_items (GListModel *list, guint position, guint removed, guint added, GArray *ids)
{
  g_array_remove_range (ids, position, removed);
  for (guint i = position; i < position + added; i++)
    {
      g_autoptr (AnimItem) item = g_list_model_get_item (list, i);

      g_array_insert_vals (ids, i, &anim_item_get_record (item)->id, 1);
    }
}

static void
assert_listed (AnimProject *project, const GArray *ids)
{
  const AnimSnapshot *snapshot = anim_project_get_snapshot (project);
  g_autoptr (GArray) outline = anim_outline_list (snapshot);

  g_assert_cmpmem (ids->data, ids->len * sizeof (AnimId), outline->data,
                   outline->len * sizeof (AnimId));
  for (guint i = 0; i < ids->len; i++)
    {
      g_autoptr (AnimItem) item = g_list_model_get_item (G_LIST_MODEL (project), i);

      g_assert_true (anim_item_get_record (item) ==
                     anim_snapshot_get (snapshot, NULL, g_array_index (ids, AnimId, i)));
    }
}

static void
edit_and_travel (guint32 seed)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  g_autoptr (GArray) ids = g_array_new (FALSE, FALSE, sizeof (AnimId));
  g_autoptr (AnimSnapshot) start = project_text_parse (
      PROJECT_TEXT_START
      "# Kept\n[Sprite s]\nFile=s.png\n[Animation a]\nSprite=s\nFrames=0;1;2;3;4;5;\nOwner=engine\n"
      "[Animation b]\nSprite=s\nFrames=4;5;6;\n[Animation c]\nMirror=x\n");
  g_autoptr (AnimSession) session = anim_session_new ();
  AnimProject *project = anim_session_get_project (session);
  g_autofree char *first = project_text_format (start), *last = NULL, *undone = NULL,
                  *redone = NULL;
  int steps = 0;

  g_signal_connect (project, "items-changed", G_CALLBACK (copy_items), ids);
  anim_project_reset (project, start, NULL);
  for (int i = 0; i < 60; i++)
    {
      sessions_edit_randomly (session, rand);
      assert_listed (project, ids);
    }
  last = save (project);

  for (; anim_project_get_undo_label (project) != NULL; steps++)
    anim_session_undo (session);
  undone = save (project);
  g_assert_cmpstr (undone, ==, first);
  g_assert_false (anim_project_is_dirty (project));

  while (steps-- > 0)
    anim_session_redo (session);
  redone = save (project);
  g_assert_cmpstr (redone, ==, last);
  assert_listed (project, ids);
}

static void
test_random_edits (void)
{
  for (guint32 seed = 0; seed < 100; seed++)
    edit_and_travel (seed);
}

static void
assert_fps (AnimSession *session, const char *expected)
{
  marked_assert_key (marked_find (anim_session_get_snapshot (session), "a"), "Fps", expected);
}

static void
test_merging (void)
{
  g_autoptr (AnimSession) session = sessions_open (LINES);
  AnimProject *project = anim_session_get_project (session);

  sessions_set (session, "a", "Fps", "12");
  g_assert_null (anim_project_get_undo_label (project));
  sessions_set (session, "a", "Fps", "13");
  sessions_set (session, "a", "Fps", "14");
  sessions_set (session, "b", "Fps", "15");
  g_assert_cmpstr (anim_project_get_undo_label (project), ==, "Change Frame Rate");
  g_assert_cmpuint (anim_project_undo (project), ==, sessions_find (session, "b"));

  sessions_set (session, "a", "Fps", "16");
  g_assert_null (anim_project_get_redo_label (project));
  anim_project_undo (project);
  assert_fps (session, "14");
  anim_project_undo (project);
  assert_fps (session, "12");
  g_assert_cmpuint (anim_project_undo (project), ==, 0);
}

static void
test_dirty (void)
{
  g_autoptr (AnimSession) session = sessions_open (LINES);
  AnimProject *project = anim_session_get_project (session);
  g_autofree char *title = NULL;

  sessions_set (session, "a", "Fps", "13");
  g_assert_true (anim_project_is_dirty (project));
  anim_project_mark_saved (project, anim_project_get_snapshot (project), "/game/hero.animproj");
  g_assert_false (anim_project_is_dirty (project));
  g_object_get (project, "title", &title, NULL);
  g_assert_cmpstr (title, ==, "hero");

  /* No edit merges across a save, or the saved state could not be reached again. */
  sessions_set (session, "a", "Fps", "14");
  anim_project_undo (project);
  g_assert_false (anim_project_is_dirty (project));
  anim_project_undo (project);
  g_assert_true (anim_project_is_dirty (project));
}

static void
test_gestures (void)
{
  g_autoptr (AnimSession) session = sessions_open (LINES);
  AnimProject *project = anim_session_get_project (session);

  for (gboolean keep = FALSE; keep <= TRUE; keep++)
    {
      g_assert_false (anim_project_is_dirty (project));
      anim_project_begin_gesture (project);
      sessions_set (session, "a", "Start", "1");
      sessions_set (session, "a", "Fps", "30");
      g_assert_cmpuint (anim_project_undo (project), ==, 0);
      assert_fps (session, "30");
      anim_project_end_gesture (project, keep);
      assert_fps (session, keep ? "30" : "12");
    }
  g_assert_cmpint (anim_session_get_animation (session)->start, ==, 0);
  anim_project_undo (project);
  g_assert_null (anim_project_get_undo_label (project));
}

static void
test_item_properties (void)
{
  g_autoptr (AnimSession) session = sessions_open (LINES);
  AnimProject *project = anim_session_get_project (session);
  g_autoptr (AnimItem) item = g_list_model_get_item (G_LIST_MODEL (project), 1);
  g_autofree char *next = NULL;
  int all = 0, counts = 0, value = 0;

  sessions_count (item, "notify", &all);
  sessions_count (item, "notify::loop-count", &counts);
  g_object_set (item, "loop-count", 6, NULL);
  g_object_set (item, "loop-count", 6, "fps", "12,5", "name", "b", NULL);
  sessions_set (session, "b", "Fps", "30");
  g_assert_cmpint (counts, ==, 1);
  g_assert_cmpint (all, ==, 1);
  assert_fps (session, "12");

  anim_project_undo (project);
  anim_project_undo (project);
  g_object_get (item, "loop-count", &value, NULL);
  g_assert_cmpint (value, ==, -1);
  g_assert_cmpint (counts, ==, 2);

  g_assert_true (anim_project_rename (project, sessions_find (session, "b"), "z", NULL));
  g_object_get (item, "next", &next, "end", &value, NULL);
  g_assert_cmpstr (next, ==, "z");
  g_assert_cmpint (value, ==, 8);
  g_assert_cmpint (all, ==, 3);

  /* The defaults of End and LoopStart follow Start; that of LoopEnd stays at 8. */
  g_object_set (item, "start", 2, NULL);
  g_assert_cmpint (all, ==, 6);
}

/* The values of an object's properties as they were last notified. */
typedef struct
{
  GObject *object;
  GHashTable *values;
} Watch;

static char *
read_property (GObject *object, GParamSpec *pspec)
{
  g_auto (GValue) value = G_VALUE_INIT;

  g_object_get_property (object, pspec->name, &value);
  return g_strdup_value_contents (&value);
}

static void
assert_news (GObject *object, GParamSpec *pspec, GHashTable *values)
{
  char *value = read_property (object, pspec);

  g_assert_cmpstr (value, !=, g_hash_table_lookup (values, pspec));
  g_hash_table_insert (values, pspec, value);
}

static void
assert_nothing_missed (const Watch *watch)
{
  guint count;
  g_autofree GParamSpec **pspecs =
      g_object_class_list_properties (G_OBJECT_GET_CLASS (watch->object), &count);

  for (guint i = 0; i < count; i++)
    {
      g_autofree char *value = read_property (watch->object, pspecs[i]);

      if (!g_hash_table_contains (watch->values, pspecs[i]))
        g_hash_table_insert (watch->values, pspecs[i], g_strdup (value));
      g_assert_cmpstr (value, ==, g_hash_table_lookup (watch->values, pspecs[i]));
    }
}

static void
test_notifying_exactly (void)
{
  for (guint32 seed = 0; seed < 30; seed++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      g_autoptr (AnimSession) session =
          sessions_open ("[a]\nNext=b\n[b]\nFrames=4;5;6\n[c]\nMirror=b");
      AnimProject *project = anim_session_get_project (session);
      Watch watches[5];

      for (guint i = 0; i < G_N_ELEMENTS (watches); i++)
        {
          watches[i] = (Watch){ i < 4 ? g_list_model_get_item (G_LIST_MODEL (project), i)
                                      : G_OBJECT (g_object_ref (project)),
                                g_hash_table_new_full (NULL, NULL, NULL, g_free) };
          g_signal_connect (watches[i].object, "notify", G_CALLBACK (assert_news),
                            watches[i].values);
        }
      for (int step = 0; step < 40; step++)
        {
          for (guint i = 0; i < G_N_ELEMENTS (watches); i++)
            if (!ANIM_IS_ITEM (watches[i].object) ||
                anim_item_is_live (ANIM_ITEM (watches[i].object)))
              assert_nothing_missed (&watches[i]);
          sessions_edit_randomly (session, rand);
        }
      for (guint i = 0; i < G_N_ELEMENTS (watches); i++)
        {
          g_signal_handlers_disconnect_by_data (watches[i].object, watches[i].values);
          g_object_unref (watches[i].object);
          g_hash_table_unref (watches[i].values);
        }
    }
}

static void
test_mirror_follows_original (void)
{
  g_autoptr (AnimSession) session = sessions_open ("[a]\n[b]\nFrames=4;5;6\n[c]\nMirror=b");
  AnimProject *project = anim_session_get_project (session);
  g_autoptr (AnimItem) mirror = anim_project_dup_item (project, sessions_find (session, "c"));
  int changes = 0, states = 0;

  g_assert_cmpstr (G_OBJECT_TYPE_NAME (mirror), ==, "AnimAnimationItem");
  sessions_count (mirror, "changed", &changes);
  sessions_count (project, "notify", &states);
  sessions_set (session, "a", "Fps", "30");
  sessions_set (session, "a", "Fps", "31");
  g_assert_cmpint (changes, ==, 0);
  g_assert_cmpint (states, ==, 2); /* "dirty" and "undo-label", once each */
  sessions_set (session, "b", "Frames", "4;5");
  g_assert_cmpint (changes, ==, 1);
}

static void
test_finalization (void)
{
  AnimSession *session = sessions_open (LINES);
  gpointer project = anim_session_get_project (session);
  AnimItem *item = g_list_model_get_item (project, 1);

  g_object_add_weak_pointer (project, &project);
  g_object_unref (session);
  g_assert_null (project);

  g_object_set (item, "name", "orphan", "start", 3, NULL);
  g_assert_cmpstr (anim_item_get_record (item)->name, ==, "a");
  g_assert_finalize_object (item);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/project/random-edits", test_random_edits);
  g_test_add_func ("/project/merging", test_merging);
  g_test_add_func ("/project/dirty", test_dirty);
  g_test_add_func ("/project/gestures", test_gestures);
  g_test_add_func ("/project/item-properties", test_item_properties);
  g_test_add_func ("/project/notifying-exactly", test_notifying_exactly);
  g_test_add_func ("/project/mirror-follows-original", test_mirror_follows_original);
  g_test_add_func ("/project/finalization", test_finalization);
  return g_test_run ();
}
