#include "ui/sheet/anim-sheet-canvas.h"

#include <glib/gi18n.h>
#include <math.h>

#include "model/art/anim-placeholder.h"
#include "render/sheet/anim-paint-sheet.h"
#include "ui/widgets/anim-context-menu.h"

#define HANDLE_REACH 8

struct _AnimSheetCanvas
{
  AnimPanel parent_instance;

  AnimCanvas *canvas;
  AnimId sprite;
  AnimSheetLayout *layout;
  AnimFramePicks picks;
  const AnimFacingOrder *order;
  AnimFrameUse *uses;   /* NULL while out of view */
  gboolean sizing;      /* the drag is of the grid's handle */
  gboolean keys_in_use; /* so the cursor is worth showing */
};

G_DEFINE_FINAL_TYPE (AnimSheetCanvas, anim_sheet_canvas, ANIM_TYPE_PANEL)

static guint picked_signal, activated_signal;
static GParamSpec *marked_property;

static const AnimSprite *
get_sprite (AnimSheetCanvas *self)
{
  return anim_session_get_sprite (anim_panel_get_session (self));
}

static AnimProject *
get_project (AnimSheetCanvas *self)
{
  return anim_session_get_project (anim_panel_get_session (self));
}

static void
announce (AnimSheetCanvas *self)
{
  anim_canvas_redraw (self->canvas);
  g_signal_emit (self, picked_signal, 0);
}

static void
pick (AnimSheetCanvas *self, int frame, AnimPickMode mode)
{
  anim_frame_picks_pick (&self->picks, self->layout, frame, mode);
  announce (self);
}

static gboolean
has_handle (AnimSheetCanvas *self)
{
  return self->layout->sheet != NULL && self->layout->columns > 0;
}

static void
paint (gpointer data, cairo_t *cr, const AnimTheme *theme, int width, int height)
{
  AnimSheetCanvas *self = data;
  AnimCamera camera = anim_canvas_get_camera (self->canvas);
  gboolean focused = gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL;
  AnimSheetScene scene = {
    .layout = self->layout,
    .origin_x = camera.origin_x,
    .origin_y = camera.origin_y,
    .zoom = camera.zoom,
    .first_number = anim_session_get_first_number (anim_panel_get_session (self)),
    .picked = self->picks.frames,
    .cursor = focused && self->keys_in_use && self->layout->n_cells > 0 ? self->picks.cursor : -1,
    .has_handle = has_handle (self),
    .uses = self->uses,
    .lines = self->picks.lines,
    .order = self->order,
    .by_columns = self->picks.by_columns && self->layout->columns > 0,
  };

  if (self->picks.rectangle && self->picks.frames->len > self->picks.n_kept)
    scene.block = anim_rect_unite (self->layout->cells[self->picks.anchor].area,
                                   self->layout->cells[self->picks.end].area);

  anim_paint_set_color (cr, theme->background, 1);
  cairo_paint (cr);
  anim_paint_sheet (cr, theme, &scene);
}

static graphene_point_t
to_art (AnimSheetCanvas *self, const AnimPointer *pointer)
{
  AnimCamera camera = anim_canvas_get_camera (self->canvas);

  return (graphene_point_t){ (float) ((pointer->x - camera.origin_x) / camera.zoom),
                             (float) ((pointer->y - camera.origin_y) / camera.zoom) };
}

static int
find_frame (AnimSheetCanvas *self, const AnimPointer *pointer, gboolean *inside)
{
  graphene_point_t place = to_art (self, pointer);

  return anim_sheet_layout_find (self->layout, place.x, place.y, inside);
}

static gboolean
is_on_handle (AnimSheetCanvas *self, const AnimPointer *pointer)
{
  graphene_point_t place = to_art (self, pointer);
  AnimRect cell = has_handle (self) ? self->layout->cells[0].area : (AnimRect){ 0 };
  double distance =
      hypotf (place.x - (float) (cell.x + cell.width), place.y - (float) (cell.y + cell.height));
  double zoom = anim_canvas_get_camera (self->canvas).zoom;

  /* The middles of small cells must stay free, for a drag to start in. */
  return has_handle (self) &&
         distance * zoom <= CLAMP (MIN (cell.width, cell.height) * zoom / 3, 3, HANDLE_REACH);
}

static gboolean
press (gpointer data, const AnimPointer *pointer)
{
  AnimSheetCanvas *self = data;
  gboolean inside;
  int frame = find_frame (self, pointer, &inside);

  if (pointer->button != GDK_BUTTON_PRIMARY)
    return FALSE;

  self->keys_in_use = FALSE;
  self->sizing = is_on_handle (self, pointer);
  if (self->sizing)
    anim_project_begin_gesture (get_project (self));
  else if (inside && (pointer->state & GDK_CONTROL_MASK))
    pick (self, frame, ANIM_PICK_TOGGLE);
  else if (inside)
    pick (self, frame,
          (pointer->state & GDK_SHIFT_MASK) && self->picks.frames->len > 0 ? ANIM_PICK_RUN
                                                                           : ANIM_PICK_REPLACE);
  else if (!(pointer->state & (GDK_CONTROL_MASK | GDK_SHIFT_MASK)))
    anim_sheet_canvas_unpick (self);
  return self->sizing || inside;
}

static void
size_grid (AnimSheetCanvas *self, const AnimPointer *pointer)
{
  graphene_point_t place = to_art (self, pointer);
  AnimRect sheet = self->layout->bounds;
  int margin = get_sprite (self)->margin;
  g_autofree char *text =
      g_strdup_printf ("%dx%d", (int) CLAMP (lroundf (place.x), margin + 1, sheet.width) - margin,
                       (int) CLAMP (lroundf (place.y), margin + 1, sheet.height) - margin);

  anim_project_set_field (get_project (self), self->sprite, ANIM_SPRITE_FIELD (GRID), NULL, text,
                          NULL);
}

static void
drag (gpointer data, const AnimPointer *pointer)
{
  AnimSheetCanvas *self = data;
  gboolean inside;
  int frame = find_frame (self, pointer, &inside);

  if (self->sizing && pointer->dragged && get_sprite (self) != NULL)
    size_grid (self, pointer);
  else if (!self->sizing && frame >= 0 && frame != self->picks.cursor)
    {
      anim_canvas_reveal (self->canvas, self->layout->cells[frame].area);
      pick (self, frame, ANIM_PICK_EXTEND);
    }
}

static void
release (gpointer data, const AnimPointer *pointer, gboolean keep)
{
  AnimSheetCanvas *self = data;

  if (self->sizing)
    anim_project_end_gesture (get_project (self), keep);
  else if (!keep)
    anim_sheet_canvas_unpick (self);
  else if ((pointer->dragged || (pointer->state & GDK_SHIFT_MASK)) && self->picks.frames->len > 1)
    g_signal_emit (self, activated_signal, 0);
}

static const char *
hover (gpointer data, const AnimPointer *pointer)
{
  return pointer != NULL && is_on_handle (data, pointer) ? "nwse-resize" : NULL;
}

static gboolean
has_frames (gpointer owner, AnimKeyPress *press)
{
  return ANIM_SHEET_CANVAS (owner)->layout->n_cells > 0;
}

static gboolean
has_picks (gpointer owner, AnimKeyPress *press)
{
  return ANIM_SHEET_CANVAS (owner)->picks.frames->len > 0;
}

static gboolean
is_picked (AnimSheetCanvas *self, int frame)
{
  for (guint i = 0; i < self->picks.frames->len; i++)
    if (g_array_index (self->picks.frames, int, i) == frame)
      return TRUE;
  return FALSE;
}

/* Going round the end of a row turns a rectangle into a run. */
static void
move_cursor (AnimSheetCanvas *self, int target, const AnimKeyPress *press)
{
  const AnimSheetCell *cells = self->layout->cells;
  gboolean wraps = press->y == 0 && cells[target].row != cells[self->picks.cursor].row;

  self->keys_in_use = TRUE;
  anim_canvas_reveal (self->canvas, cells[target].area);
  if (press->shift && self->picks.frames->len == 0)
    pick (self, self->picks.cursor, ANIM_PICK_REPLACE);
  if (press->shift)
    pick (self, target, wraps ? ANIM_PICK_RUN : ANIM_PICK_EXTEND);
  else
    pick (self, target, press->control ? ANIM_PICK_MOVE : ANIM_PICK_REPLACE);
}

static void
step (AnimSheetCanvas *self, const AnimKeyPress *press)
{
  int cursor = self->picks.cursor;

  if (press->y != 0)
    move_cursor (self, anim_sheet_layout_step_row (self->layout, cursor, press->y), press);
  else
    move_cursor (self, CLAMP (cursor + press->x, 0, self->layout->n_cells - 1), press);
}

static void
go_to_end (AnimSheetCanvas *self, const AnimKeyPress *press)
{
  move_cursor (self, press->x < 0 ? 0 : self->layout->n_cells - 1, press);
}

static void
pick_all (AnimSheetCanvas *self)
{
  self->keys_in_use = TRUE;
  pick (self, 0, ANIM_PICK_REPLACE);
  pick (self, self->layout->n_cells - 1,
        self->layout->columns > 0 ? ANIM_PICK_EXTEND : ANIM_PICK_RUN);
}

static void
toggle_frame (AnimSheetCanvas *self)
{
  self->keys_in_use = TRUE;
  pick (self, self->picks.cursor, ANIM_PICK_TOGGLE);
}

static void
activate (AnimSheetCanvas *self)
{
  self->keys_in_use = TRUE;
  g_signal_emit (self, activated_signal, 0);
}

const AnimShortcut anim_sheet_canvas_keys[] = {
  { "Home End <Shift>Home <Shift>End <Control>Home <Control>End", .run = G_CALLBACK (go_to_end) },
  { "<Control><Shift>Home <Control><Shift>End", .run = G_CALLBACK (go_to_end) },
  { ANIM_ARROWS ("<Control><Shift>"), .run = G_CALLBACK (step) },
  { .group = N_ ("Sheet") },
  { ANIM_ARROWS (""), N_ ("Pick a Frame"), G_CALLBACK (step) },
  { ANIM_ARROWS ("<Shift>"), N_ ("Pick a Rectangle"), G_CALLBACK (step) },
  { "<Control>a", N_ ("Pick All"), G_CALLBACK (pick_all) },
  { "Escape", N_ ("Pick None"), G_CALLBACK (anim_sheet_canvas_unpick), has_picks },
  { ANIM_ARROWS ("<Control>"), N_ ("Move Without Picking"), G_CALLBACK (step) },
  { "<Control>space", N_ ("Add or Remove a Frame"), G_CALLBACK (toggle_frame) },
  { "Return", N_ ("Name a New Animation"), G_CALLBACK (activate), has_picks },
  { 0 },
};

static void
menu_chosen (GtkWidget *widget, const char *action, GVariant *parameter)
{
  AnimSheetCanvas *self = ANIM_SHEET_CANVAS (widget);

  if (g_str_equal (action, "frames.pick-none"))
    anim_sheet_canvas_unpick (self);
  else if (has_frames (self, NULL))
    (g_str_equal (action, "frames.name") ? activate : pick_all) (self);
}

static const char *
choose_menu (gpointer owner, gboolean by_pointer, graphene_point_t *place)
{
  AnimSheetCanvas *self = owner;
  AnimCamera camera = anim_canvas_get_camera (self->canvas);
  gboolean inside = !by_pointer;
  int frame = by_pointer ? find_frame (self, &(AnimPointer){ place->x, place->y }, &inside)
                         : self->picks.cursor;
  AnimRect cell;

  if (!has_frames (self, NULL))
    return NULL;

  if (inside && !is_picked (self, frame) && (by_pointer || !has_picks (self, NULL)))
    pick (self, frame, ANIM_PICK_REPLACE);
  if (!by_pointer)
    {
      cell = self->layout->cells[frame].area;
      graphene_point_init (place,
                           (float) (camera.origin_x + (cell.x + cell.width / 2.0) * camera.zoom),
                           (float) (camera.origin_y + (cell.y + cell.height) * camera.zoom));
    }
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "frames.name", has_picks (self, NULL));
  return anim_session_get_rules (anim_panel_get_session (self))->editable_cels ? "frames picks"
                                                                               : "picks";
}

static char *
describe (gpointer owner)
{
  AnimSheetCanvas *self = owner;
  int base = anim_session_get_first_number (anim_panel_get_session (self));
  int frame = self->picks.cursor;
  g_autofree char *list = anim_frame_picks_describe (&self->picks, base);
  GString *text;

  if (frame >= self->layout->n_cells)
    return NULL;

  text = g_string_new (NULL);
  g_string_printf (text, _ ("frame %d, row %d"), frame + base,
                   self->layout->cells[frame].row + base);
  if (self->layout->cells[frame].empty)
    g_string_append_printf (text, ", %s", _ ("empty"));
  if (has_picks (self, NULL))
    g_string_append_printf (g_string_append (text, ", "), _ ("picked: %s"), list);
  return g_string_free (text, FALSE);
}

/* Nothing is picked from a found image, so the view may follow the animation's frames. */
static int
find_first_row (AnimSheetCanvas *self)
{
  for (int i = 0; self->uses != NULL && get_sprite (self)->automatic && i < self->layout->n_cells;
       i++)
    if (self->uses[i] == ANIM_FRAME_CURRENT)
      return self->layout->cells[i].area.y;
  return 0;
}

/* A placeholder shows every frame, which is not worth marking. */
static void
find_uses (AnimSheetCanvas *self)
{
  AnimSession *session = anim_panel_get_session (self);
  const AnimSnapshot *snapshot = anim_session_get_snapshot (session);
  const AnimSprite *sprite = get_sprite (self);

  g_clear_pointer (&self->uses, g_free);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)) && self->layout->n_cells > 0 &&
      anim_placeholder_find (snapshot, sprite) == NULL)
    self->uses = anim_sprite_list_frame_uses (
        sprite, snapshot,
        anim_session_get_animation (session) != NULL ? anim_session_get_original (session) : NULL);
  anim_canvas_set_first_row (self->canvas, find_first_row (self));
  g_object_notify_by_pspec (G_OBJECT (self), marked_property);
}

static void
anim_sheet_canvas_update (AnimPanel *panel, AnimSession *session)
{
  AnimSheetCanvas *self = ANIM_SHEET_CANVAS (panel);
  const AnimSprite *sprite = get_sprite (self);
  AnimId id = sprite != NULL ? sprite->record.id : 0;

  if (id != self->sprite)
    anim_canvas_fit_legibly (self->canvas);
  if (id != self->sprite || (sprite != NULL && (sprite->art != self->layout->art ||
                                                sprite->sheet != self->layout->sheet)))
    {
      anim_sheet_layout_free (self->layout);
      self->layout = anim_sheet_layout_new (sprite);
      self->sprite = id;
      anim_canvas_set_bounds (self->canvas, self->layout->bounds);
      anim_frame_picks_reset (&self->picks);
    }
  find_uses (self);
  announce (self);
}

AnimCanvas *
anim_sheet_canvas_get_canvas (AnimSheetCanvas *self)
{
  return self->canvas;
}

const AnimSheetLayout *
anim_sheet_canvas_get_layout (AnimSheetCanvas *self)
{
  return self->layout;
}

const AnimFramePicks *
anim_sheet_canvas_get_picks (AnimSheetCanvas *self)
{
  return &self->picks;
}

void
anim_sheet_canvas_unpick (AnimSheetCanvas *self)
{
  int cursor = self->picks.cursor;

  anim_frame_picks_reset (&self->picks);
  self->picks.anchor = self->picks.cursor = cursor;
  announce (self);
}

void
anim_sheet_canvas_set_by_columns (AnimSheetCanvas *self, gboolean by_columns)
{
  self->picks.by_columns = by_columns;
  if (self->picks.frames->len > self->picks.n_kept)
    pick (self, self->picks.end, ANIM_PICK_EXTEND);
}

void
anim_sheet_canvas_show_order (AnimSheetCanvas *self, const AnimFacingOrder *order)
{
  self->order = order;
  anim_canvas_redraw (self->canvas);
}

static void
anim_sheet_canvas_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, ANIM_SHEET_CANVAS (object)->uses != NULL);
}

static void
anim_sheet_canvas_finalize (GObject *object)
{
  AnimSheetCanvas *self = ANIM_SHEET_CANVAS (object);

  anim_sheet_layout_free (self->layout);
  g_array_unref (self->picks.frames);
  g_ptr_array_unref (self->picks.lines);
  g_free (self->uses);

  G_OBJECT_CLASS (anim_sheet_canvas_parent_class)->finalize (object);
}

static void
anim_sheet_canvas_class_init (AnimSheetCanvasClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = anim_sheet_canvas_finalize;
  G_OBJECT_CLASS (klass)->get_property = anim_sheet_canvas_get_property;
  ANIM_PANEL_CLASS (klass)->update = anim_sheet_canvas_update;

  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "frames.name", NULL, menu_chosen);
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "frames.pick-all", NULL, menu_chosen);
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "frames.pick-none", NULL, menu_chosen);

  marked_property =
      g_param_spec_boolean ("marked", NULL, NULL, FALSE, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (G_OBJECT_CLASS (klass), 1, marked_property);

  picked_signal = g_signal_new ("picked", ANIM_TYPE_SHEET_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
  activated_signal = g_signal_new ("activated", ANIM_TYPE_SHEET_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);
}

static void
anim_sheet_canvas_init (AnimSheetCanvas *self)
{
  static const AnimDrawingFuncs funcs = { paint, press, drag, release, hover, NULL, describe };

  self->picks.frames = g_array_new (FALSE, FALSE, sizeof (int));
  self->picks.lines = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  self->layout = anim_sheet_layout_new (NULL);
  self->canvas = anim_canvas_new (_ ("Sheet"), &funcs, self);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->canvas));
  anim_context_menu_attach (self->canvas, choose_menu, self);
  anim_keys_add (self, anim_sheet_canvas_keys, self, has_frames);
  g_signal_connect_after (self, "map", G_CALLBACK (find_uses), NULL);
}
