function layout = check_layout(layout)
layout = check_surface(layout, {'phase'});
end
