#include "model/characters/anim-skin-choices.h"

#include <glib/gi18n.h>

static void
clear_choice (gpointer choice)
{
  g_free (((AnimSkinChoice *) choice)->name);
}

GArray *
anim_skin_choices_list (AnimSession *session)
{
  const AnimSnapshot *snapshot = anim_session_get_snapshot (session);
  const AnimAnimation *animation = anim_session_get_animation (session);
  GArray *choices = g_array_new (FALSE, FALSE, sizeof (AnimSkinChoice));
  const AnimSkin *skin = NULL;
  guint n_replacing = 0;
  AnimId worn = 0;

  g_array_set_clear_func (choices, clear_choice);
  while (animation != NULL && (skin = anim_snapshot_next (snapshot, &anim_skin_kind, skin)) != NULL)
    if (anim_skin_fits (skin, animation, snapshot))
      {
        AnimSkinChoice choice = {
          g_strdup (anim_record_get_short_name (&skin->record, snapshot)),
          skin->record.id,
          .is_layer = skin->layer != 0,
          .chosen = anim_playback_is_worn (anim_session_get_playback (session), skin->record.id),
        };

        worn = choice.chosen && !choice.is_layer ? choice.skin : worn;
        g_array_insert_vals (choices, choice.is_layer ? choices->len : n_replacing++, &choice, 1);
      }

  if (n_replacing > 0)
    g_array_prepend_vals (
        choices, &(AnimSkinChoice){ g_strdup (_ ("Original")), worn, TRUE, .chosen = worn == 0 },
        1);
  return choices;
}

void
anim_skin_choice_pick (const AnimSkinChoice *choice, AnimSession *session)
{
  gboolean off = choice->is_own || (choice->is_layer && choice->chosen);

  (off ? anim_playback_take_off : anim_playback_wear) (anim_session_get_playback (session),
                                                       choice->skin);
}
