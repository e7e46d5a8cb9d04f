#include "ui/westwood/anim-westwood-tabs.h"

#include <glib/gi18n.h>

#include "document/westwood/anim-infantry.h"
#include "document/westwood/anim-slot.h"
#include "ui/inspector/anim-sequence-label.h"
#include "ui/widgets/anim-field-row.h"
#include "ui/widgets/anim-note.h"

#define EXPLAIN(field, used, ...) \
  anim_field_row_explain (self->rows[ANIM_ANIMATION_##field], used, __VA_ARGS__)

struct _AnimWestwoodPlayback
{
  AnimPanel parent_instance;

  GtkWidget *rows[ANIM_ANIMATION_N_FIELDS];

  GtkWidget *entrances, *created, *entered, *name_folder, *no_image;
  AnimNote *bad_image;
  AdwBin *infantry, *plays;
  AdwPreferencesGroup *loop_list, *order_list, *projectile_list;
};

G_DEFINE_FINAL_TYPE (AnimWestwoodPlayback, anim_westwood_playback, ANIM_TYPE_PANEL)

static void
explain_range (AnimWestwoodPlayback *self, const AnimWestwoodType *type, int frames, int base)
{
  gboolean loops = type->loop_count > 1, cuts = type->shadow && !type->tiberian_sun;
  gboolean has_end = frames > 0 || type->end != 0, has_loop_end = frames > 0 || type->loop_end != 0;

  EXPLAIN (START, TRUE, _ ("From 0: first is frame %d"), type->start + base);
  EXPLAIN (LOOP_START, loops && !type->reverse && !type->pingpong, _ ("From 0: first is frame %d"),
           type->loop_start + base);
  if (has_end)
    EXPLAIN (END, type->loop_count != ANIM_WESTWOOD_ENDLESS, _ ("A count: last is frame %.0f"),
             (double) type->start + MAX (type->end, 1) - 1 + base);
  else
    EXPLAIN (END, type->loop_count != ANIM_WESTWOOD_ENDLESS, "%s",
             _ ("A count: all of the image’s"));
  if (has_loop_end)
    EXPLAIN (LOOP_END, loops || type->reverse || cuts, _ ("From 1: last is frame %.0f"),
             (double) type->loop_end - 1 + base);
  else
    EXPLAIN (LOOP_END, loops || type->reverse || cuts, "%s", _ ("From 1: the image’s last"));
  EXPLAIN (LOOP_COUNT, TRUE, "%s",
           type->loop_count == ANIM_WESTWOOD_ENDLESS ? _ ("Without end")
                                                     : _ ("Passes; -1 is endless"));
}

static void
explain_timing (AnimWestwoodPlayback *self,
                const AnimWestwoodKeys *keys,
                const AnimWestwoodType *type)
{
  AnimIntPair delays = anim_westwood_random_rate_to_delays (keys->random_rate);

  if (type->delay > 0)
    EXPLAIN (RATE, delays.second == 0,
             ngettext ("%d tick a frame", "%d ticks a frame", type->delay), type->delay);
  else
    EXPLAIN (RATE, TRUE, "%s", _ ("Frozen"));

  if (delays.second == 0)
    EXPLAIN (RANDOM_RATE, TRUE, "%s", _ (ANIM_ANIMATION_FIELD (RANDOM_RATE)->help));
  else if (delays.first == delays.second)
    EXPLAIN (RANDOM_RATE, TRUE,
             ngettext ("Always %d tick a frame", "Always %d ticks a frame", delays.first),
             delays.first);
  else
    EXPLAIN (RANDOM_RATE, TRUE, _ ("From %d to %d ticks a frame"), delays.first, delays.second);
  EXPLAIN (NEXT, type->loop_count != ANIM_WESTWOOD_ENDLESS && !type->pingpong, "%s",
           _ ("Follows at the end"));
  EXPLAIN (RANDOM_LOOP_DELAY, type->loop_count > 1, "%s",
           _ (ANIM_ANIMATION_FIELD (RANDOM_LOOP_DELAY)->help));
}

static void
show_infantry (AnimWestwoodPlayback *self, gboolean shown)
{
  if (shown && adw_bin_get_child (self->infantry) == NULL)
    adw_bin_set_child (self->infantry, g_object_new (ANIM_TYPE_INFANTRY_SECTION, "session",
                                                     anim_panel_get_session (self), NULL));
  gtk_widget_set_visible (GTK_WIDGET (self->infantry), shown);
}

static void
anim_westwood_playback_update (AnimPanel *panel, AnimSession *session)
{
  AnimWestwoodPlayback *self = ANIM_WESTWOOD_PLAYBACK (panel);
  const AnimSnapshot *snapshot = anim_session_get_snapshot (session);
  const AnimAnimation *animation = anim_session_get_selected (session, &anim_animation_kind);
  const AnimSprite *sprite;
  AnimWestwoodType type;
  gboolean has_loop_keys;
  int frames;

  if (animation == NULL || anim_snapshot_get_rules (snapshot) != &anim_westwood_rules)
    return;

  type = anim_westwood_resolve (animation, snapshot);
  frames = anim_westwood_count_frames (animation, snapshot);
  has_loop_keys =
      !type.projectile && !anim_is_infantry (animation) && !anim_westwood_is_building (animation);
  gtk_widget_set_visible (GTK_WIDGET (self->plays), !anim_westwood_is_building (animation));
  show_infantry (self, anim_is_infantry (animation));
  gtk_widget_set_visible (self->entrances, has_loop_keys);
  gtk_widget_set_visible (GTK_WIDGET (self->loop_list), has_loop_keys);
  gtk_widget_set_visible (GTK_WIDGET (self->order_list), has_loop_keys);
  gtk_widget_set_visible (GTK_WIDGET (self->projectile_list), type.projectile);
  gtk_widget_set_visible (self->rows[ANIM_ANIMATION_SHADOW],
                          anim_westwood_has_shadow_key (anim_snapshot_get_settings (snapshot)));
  gtk_widget_set_visible (self->no_image, animation->sprite.id == 0 && has_loop_keys &&
                                              animation->westwood.role != ANIM_ROLE_OTHER);
  sprite = anim_animation_get_sprite (animation, snapshot);
  anim_note_show_error (self->bad_image, sprite != NULL ? sprite->read_error : NULL);

  gtk_widget_set_visible (
      self->name_folder, animation->sprite.id == 0 && animation->westwood.role != ANIM_ROLE_OTHER &&
                             anim_snapshot_get_settings (snapshot)->game_folder == NULL);

  explain_range (self, &type, frames, anim_session_get_first_number (session));
  explain_timing (self, &animation->westwood, &type);
  if (gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (self->entered)))
    EXPLAIN (START, TRUE, _ ("Doubled: first is frame %.0f"),
             2.0 * type.start + anim_session_get_first_number (session));
  if (anim_record_is_set (&animation->record, ANIM_ANIMATION_FIELD (LOOP_END)) &&
      animation->loop_end == 0 && type.loop_end != 0)
    EXPLAIN (LOOP_END, TRUE, "%s", _ ("With NewTheater, 0 is the image’s last"));
}

static void
entrance_toggled (AnimWestwoodPlayback *self)
{
  anim_westwood_playback_update (ANIM_PANEL (self), anim_panel_get_session (self));
}

static void
name_folder_clicked (AnimWestwoodPlayback *self)
{
  anim_session_reveal (anim_panel_get_session (self), ANIM_SETTINGS_ID,
                       ANIM_SETTINGS_FIELD (GAME_FOLDER));
}

static void
anim_westwood_playback_setup (AnimPanel *panel, AnimSession *session)
{
  AnimWestwoodPlayback *self = ANIM_WESTWOOD_PLAYBACK (panel);
  AnimPlayback *playback = anim_session_get_playback (session);

  anim_field_rows_add (self->rows, self->loop_list, session, &anim_animation_kind,
                       ANIM_ANIMATION_START, ANIM_ANIMATION_END, ANIM_ANIMATION_LOOP_START,
                       ANIM_ANIMATION_LOOP_END, ANIM_ANIMATION_LOOP_COUNT, ANIM_ANIMATION_RATE,
                       ANIM_ANIMATION_NEXT, -1);
  anim_field_rows_add (self->rows, self->order_list, session, &anim_animation_kind,
                       ANIM_ANIMATION_SHADOW, -1);
  for (int field = ANIM_ANIMATION_RANDOM_RATE; field <= ANIM_ANIMATION_ANIM_RATE; field++)
    anim_field_rows_add (self->rows,
                         field < ANIM_ANIMATION_ANIM_LOW ? self->order_list : self->projectile_list,
                         session, &anim_animation_kind, field, -1);
  adw_bin_set_child (self->plays,
                     g_object_new (ANIM_TYPE_SEQUENCE_LABEL, "session", session, NULL));
  gtk_box_insert_child_after (GTK_BOX (adw_bin_get_child (ADW_BIN (self))),
                              g_object_new (ANIM_TYPE_SLOTS_SECTION, "session", session, NULL),
                              self->name_folder);

  g_object_bind_property (playback, "entered", self->entered, "active",
                          G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE);
  anim_panel_connect (self, self->entered, "toggled", G_CALLBACK (entrance_toggled));
  g_object_bind_property (playback, "entered", self->created, "active",
                          G_BINDING_INVERT_BOOLEAN | G_BINDING_SYNC_CREATE);
}

static void
anim_westwood_playback_class_init (AnimWestwoodPlaybackClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ANIM_PANEL_CLASS (klass)->setup = anim_westwood_playback_setup;
  ANIM_PANEL_CLASS (klass)->update = anim_westwood_playback_update;

  gtk_widget_class_set_template_from_resource (
      widget_class, "/com/example/AnimEditor/westwood/anim-westwood-playback.ui");
  gtk_widget_class_bind_template_child (widget_class, AnimWestwoodPlayback, entrances);
  gtk_widget_class_bind_template_child (widget_class, AnimWestwoodPlayback, created);
  gtk_widget_class_bind_template_child (widget_class, AnimWestwoodPlayback, entered);
  gtk_widget_class_bind_template_child (widget_class, AnimWestwoodPlayback, no_image);
  gtk_widget_class_bind_template_child (widget_class, AnimWestwoodPlayback, bad_image);
  gtk_widget_class_bind_template_child (widget_class, AnimWestwoodPlayback, plays);
  gtk_widget_class_bind_template_child (widget_class, AnimWestwoodPlayback, infantry);
  gtk_widget_class_bind_template_child (widget_class, AnimWestwoodPlayback, loop_list);
  gtk_widget_class_bind_template_child (widget_class, AnimWestwoodPlayback, order_list);
  gtk_widget_class_bind_template_child (widget_class, AnimWestwoodPlayback, projectile_list);
  gtk_widget_class_bind_template_child (widget_class, AnimWestwoodPlayback, name_folder);
  gtk_widget_class_bind_template_callback (widget_class, name_folder_clicked);
}

static void
anim_westwood_playback_init (AnimWestwoodPlayback *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
