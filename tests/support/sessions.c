#include "support/sessions.h"

#include "model/anim-commands.h"
#include "model/anim-item.h"
#include "support/marked.h"

#define PICK(rand, list) ((list)[g_rand_int_range (rand, 0, G_N_ELEMENTS (list))])

AnimSession *
sessions_open (const char *lines)
{
  g_autoptr (AnimSnapshot) snapshot = marked_snapshot_new (lines);
  AnimSession *session = anim_session_new ();

  anim_project_reset (anim_session_get_project (session), snapshot, NULL);
  return session;
}

AnimId
sessions_find (AnimSession *session, const char *name)
{
  const AnimSnapshot *snapshot = anim_session_get_snapshot (session);
  const AnimRecord *record = anim_snapshot_find (snapshot, &anim_animation_kind, name);

  record = record != NULL ? record : anim_snapshot_find (snapshot, NULL, name);
  g_assert_nonnull (record);
  return record->id;
}

static void
set_key (AnimSession *session, AnimId id, const char *key, const char *text)
{
  g_autofree char *member = NULL;
  const AnimField *field = anim_kind_find_field (&anim_animation_kind, key, &member);
  g_autoptr (GError) error = NULL;

  anim_project_set_field (anim_session_get_project (session), id, field, member, text, &error);
  g_assert_no_error (error);
}

void
sessions_set (AnimSession *session, const char *animation, const char *key, const char *text)
{
  set_key (session, sessions_find (session, animation), key, text);
}

static void
set_randomly (AnimSession *session, GRand *rand)
{
  static const char *const settings[][2] = {
    { "Frames", "3;9;1" },
    { "Frames", "" },
    { "Fps", "0" },
    { "Fps", "30000/1001" },
    { "Durations", "1t;;40ms" },
    { "Direction", "pingpong-reverse" },
    { "Mode", "parameterized" },
    { "Mode", "oneshot" },
    { "Start", "2" },
    { "End", "20" },
    { "LoopStart", "3" },
    { "LoopEnd", "2" },
    { "LoopCount", "3" },
    { "Next", "a" },
    { "Next", "x" },
    { "Mirror", "b" },
    { "Mirror", "x" },
    { "Mirror", "" },
    { "Sprite", "x" },
    { "Sprite", "s" },
    { "Shadow", "yes" },
    { "Events", "1:step" },
    { "Box hit", "1:0,0,4x4;2:off" },
  };
  const AnimAnimation *animation = anim_session_get_animation (session);
  const char *const *setting = PICK (rand, settings);

  if (animation != NULL)
    set_key (session, animation->record.id, setting[0], setting[1]);
}

static void
select_randomly (AnimSession *session, GRand *rand)
{
  GListModel *list = G_LIST_MODEL (anim_session_get_project (session));
  int n_items = (int) g_list_model_get_n_items (list), first = g_rand_int_range (rand, 0, 4);
  g_autoptr (AnimItem) item =
      n_items > 0 ? g_list_model_get_item (list, g_rand_int_range (rand, 0, n_items)) : NULL;

  if (item != NULL)
    anim_session_select (session, anim_item_get_record (item)->id);
  anim_session_select_cels (session, first, g_rand_int_range (rand, 0, 3));
}

void
sessions_edit_randomly (AnimSession *session, GRand *rand)
{
  static void (*const commands[]) (AnimSession *) = {
    anim_commands_new_animation, anim_commands_new_character,
    anim_commands_new_volume,    anim_commands_duplicate_record,
    anim_commands_delete_record, anim_commands_duplicate_cels,
    anim_commands_delete_cels,   anim_commands_loop_cels,
    anim_session_undo,           anim_session_redo,
  };
  static const char *const names[] = { "a", "b", "x", "s", " [50%] " };
  AnimProject *project = anim_session_get_project (session);
  const AnimRecord *selected;

  select_randomly (session, rand);
  selected = anim_session_get_selected (session, NULL);
  switch (g_rand_int_range (rand, 0, 12))
    {
    case 0:
      anim_commands_move_cels (session, g_rand_int_range (rand, -1, 10));
      break;
    case 8:
      anim_commands_nudge_records (session, g_rand_boolean (rand) ? 1 : -1);
      break;
    case 1:
      anim_commands_time_cels (session,
                               (AnimDuration){ g_rand_int_range (rand, 1, 9), ANIM_UNIT_TICKS });
      break;
    case 2:
    case 3:
      if (selected != NULL)
        anim_project_rename (project, selected->id, PICK (rand, names), NULL);
      break;
    case 4:
      anim_project_begin_gesture (project);
      set_randomly (session, rand);
      set_randomly (session, rand);
      anim_project_end_gesture (project, g_rand_boolean (rand));
      break;
    case 5:
    case 6:
    case 7:
      set_randomly (session, rand);
      break;
    default:
      PICK (rand, commands) (session);
    }
}

void
sessions_wait (AnimSession *session)
{
  while (!anim_jobs_is_idle (anim_session_get_jobs (session)))
    g_main_context_iteration (NULL, TRUE);
}

static void
add_one (int *count)
{
  ++*count;
}

void
sessions_count (gpointer object, const char *signal, int *count)
{
  g_signal_connect_swapped (object, signal, G_CALLBACK (add_one), count);
}
